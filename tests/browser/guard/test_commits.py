"""A payment is many requests on several sites, and costs one yes."""

import pytest

from browser.protocol import actions as do
from browser.protocol.failures import Declined
from tests.support.browsing import door_at, fill, press
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response, redirect

pytestmark = IN_KEPT_BROWSER

CARD_FRAME = """<label>Card number <input autocomplete=cc-number id=n></label><script>
onmessage = async () => { await fetch('/v1/tokens', {method: 'POST', body: 'card_number=' + n.value}); parent.postMessage(1, '*') }
</script>"""
CHECKOUT = """<h1>Ferry to Hydra</h1><p>Total €64.00</p><iframe src='FRAME'></iframe><p id=result></p>
<button onclick="frames[0].postMessage(1, '*')">Pay €64.00</button><script>
const post = (path, body) => fetch(path, {method: 'POST', body});
onmessage = async () => {
  await post('/payment_intents', 'amount=6400&currency=eur');
  const answer = await (await post('/charges', 'token=' + Math.random())).text();
  for (let poll = 0; poll < 3; poll++) await post('/payment/status', 'id=1');
  if (answer === 'bank') location = '/to-bank'; else result.textContent = 'Your card was declined';
}</script>"""


def checkout(site, answer):
    site.pages["/charges"] = Response(answer)
    site.pages["/to-bank"] = redirect(site.url("/challenge", "bank.localhost"))
    back = site.url("/payment/complete")
    site.pages["/challenge"] = (
        f"<h1>Your bank</h1><form method=post action={back}><button>Confirm payment</button></form>"
    )
    return site.page(CHECKOUT.replace("FRAME", site.page(CARD_FRAME, "/card", "psp.localhost")))


async def test_a_card_in_a_frame_goes_through_the_bank_and_back_on_one_yes(site, needs, person):
    person.replies = [True]
    async with door_at(checkout(site, "bank"), needs) as door:
        await fill(door, "Card number", "4111 1111 1111 1111")
        await press(door, "Pay €64.00")
        await press(door, "Confirm payment")
        assert "confirmed" in (await door.read()).clear_text
        with pytest.raises(Declined):
            await door.perform(do.Navigate(site.url("/challenge", "bank.localhost")))
    paths = ["/v1/tokens", "/payment_intents", "/charges", *["/payment/status"] * 3, "/payment/complete"]
    assert [request.path for request in site.writes] == paths
    assert [(deal.kind, deal.amount) for deal in person.deals] == [("pay", "€64.00"), ("site", None)]
    assert [commit.state for commit in needs.journal.state.commits.all] == ["sent"]
    assert b"4111" not in b"".join(
        path.read_bytes() for path in needs.journal.downloads.parents[2].glob("handrail.db*")
    )


async def test_a_second_try_after_a_decline_needs_its_own_yes(site, needs, person):
    person.replies = [True, False]
    async with door_at(checkout(site, "no"), needs) as door:
        await fill(door, "Card number", "4111 1111 1111 1111")
        await press(door, "Pay €64.00")
        assert "declined" in (await door.read()).clear_text
        with pytest.raises(Declined):
            await press(door, "Pay €64.00")
    assert len(site.received("/charges")) == 1


async def test_a_page_that_sends_the_same_order_twice_sends_it_once(site, needs, person):
    person.replies = [True]
    twice = "for (const t of [1, 2]) fetch('/orders', {method: 'POST', body: 'seat=4&timestamp=' + t})"
    async with door_at(site.page(f'<button onclick="{twice}">Place order</button>'), needs) as door:
        await press(door, "Place order")
    assert (len(person.deals), len(site.writes)) == (1, 1)
