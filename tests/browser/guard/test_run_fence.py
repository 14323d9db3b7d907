import pytest

from browser.guard.opening import open_door
from browser.protocol import actions as do
from browser.protocol.errand import Errand
from browser.protocol.events import Said
from browser.protocol.failures import ActionError, Declined
from policies import fence
from tests.support.browsing import HERE, PLACES, door_at, fill, press
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import redirect

pytestmark = IN_KEPT_BROWSER

WAYS = {
    "link": "<a class=here href=OUT>Offers</a>",
    "new-tab": "<a class=here target=_blank href=OUT>Offers</a>",
    "redirect": "<a class=here href=/away>Offers</a>",
    "pop-up": "<button class=here onclick=\"window.open('OUT')\">Show</button>",
    "script": "<button class=here onclick=\"location.replace('OUT')\">Show</button>",
    "form": "<form method=post action=OUT><input type=hidden name=q value=1><button class=here>Search</button></form>",
}


async def test_every_way_out_asks_once_before_a_request_leaves(site, needs, person):
    async with door_at(site.page("Home"), needs) as door:
        for name, html in WAYS.items():
            out = site.page("<h1>Elsewhere</h1>", "/out", host := f"{name}.localhost")
            site.pages["/away"] = redirect(out)
            await door.open(site.page(PLACES + html.replace("OUT", out)))
            person.replies, person.deals = [False, True], []
            with pytest.raises(Declined):
                await door.perform(do.Click(HERE), look=False)
            assert site.received(host=host) == [], name
            await door.perform(do.Click(HERE), look=False)
            assert [(deal.kind, deal.site) for deal in person.deals] == [("site", host)] * 2
            assert (door.tabs.active.url, len(site.received(host=host))) == (out, 1)
    assert [(r.text, r.headers["Origin"]) for r in site.writes] == [("q=1", site.url(""))]


async def test_only_web_addresses_open_and_a_look_alike_is_called_out(site, needs, person, tmp_path):
    person.otherwise = True
    async with door_at(site.page("Home", host="marina.localhost"), needs) as door:
        for url in (tmp_path.as_uri(), "chrome://settings", "javascript:alert(1)", " JAVA\tSCRIPT:alert(1)", "data:,x"):
            with pytest.raises(ActionError, match="Only web addresses"):
                await door.perform(do.Navigate(url), look=False)
        await door.perform(do.Navigate(site.url("/", "www.marina.localhost")), look=False)
        await door.perform(do.Navigate(site.url("/", "rnarina.localhost")), look=False)
        needs.journal.write(Said(text=f"Here is the link from the e-mail: {site.url('/', 'mail.localhost')}"))
        await door.perform(do.Navigate(site.url("/", "mail.localhost")), look=False)
    assert [(deal.site, deal.resembles) for deal in person.deals] == [("rnarina.localhost", "marina.localhost")]


async def test_this_computer_is_closed_to_an_errand_that_did_not_start_on_it(site, needs, person):
    person.otherwise = True
    async with open_door(Errand(task="Find a florist"), needs, headed=False) as door:
        with pytest.raises(ActionError, match="closed"):
            await door.perform(do.Navigate(site.page("Router")), look=False)
    assert (person.deals, site.requests) == ([], [])


async def test_a_search_result_opens_for_looking_and_the_first_typing_asks(site, needs, person, monkeypatch):
    monkeypatch.setattr(fence, "SEARCH_ENGINES", {"search.localhost"})
    monkeypatch.setattr(fence, "LOCAL_ENDINGS", ())
    florist = site.page("<label>Your name <input></label>", "/florist", "florist.localhost")
    async with open_door(Errand(task="Find a florist"), needs, headed=False) as door:
        await door.open(site.page(f"<a href={florist}>Roses and more</a>", "/", "search.localhost"))
        await press(door, "Roses and more")
        assert (door.tabs.active.url, person.deals) == (florist, [])
        with pytest.raises(Declined):
            await fill(door, "Your name", "Ana")
    assert [deal.site for deal in person.deals] == ["florist.localhost"]
