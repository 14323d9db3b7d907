"""A class to pay for, and a Claude that does."""

from tests.support.claude import Claude, click
from tests.support.site import Site

PAGE = """<html lang="en"><title>Gym</title><h1>Tuesday yoga</h1><p>Total: €{price}.00</p>
<form method="post" action="/pay"><button style="position:absolute;left:20px;top:200px;width:200px;height:40px">
Pay now</button></form>"""


def offer_class(site: Site, claude: Claude, price: int) -> str:
    claude.script([click((100, 220))], "It is booked.")
    claude.confirms("Your booking is confirmed")
    return site.page(PAGE.format(price=price), host="gym.localhost")
