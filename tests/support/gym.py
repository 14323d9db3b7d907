"""A class to pay for, a Claude that does, and a person who agrees."""

from tests.support.claude import Claude, click
from tests.support.desk import Display
from tests.support.site import Site

PAGE = """<html lang="en"><title>Gym</title><h1>Tuesday yoga</h1><p>Total: €{price}.00</p>
<form method="post" action="/pay"><button style="position:absolute;left:20px;top:200px;width:200px;height:40px">
Pay now</button></form>"""


def offer_class(site: Site, claude: Claude, price: int) -> str:
    claude.script([click((100, 220))], "It is booked.")
    claude.confirms("Your booking is confirmed")
    return site.page(PAGE.format(price=price), host="gym.localhost")


def press_yes(display: Display) -> None:
    """The button takes a click only once the dialog has been in front for a moment, so call this until it has."""
    for dialog in display.xdotool("search", "--onlyvisible", "--name", "^Go ahead and pay.$").split():
        size = dict(line.split("=") for line in display.xdotool("getwindowgeometry", "--shell", dialog).split())
        corner = int(size.get("WIDTH", 60)) - 60, int(size.get("HEIGHT", 40)) - 40
        display.xdotool("mousemove", "--window", dialog, *corner, "click", 1, "sleep", 0.5)
