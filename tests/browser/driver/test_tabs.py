import pytest
from playwright.async_api import Error

from browser.protocol import actions
from browser.protocol.failures import ActionError
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.visit import HEAD

pytestmark = IN_KEPT_BROWSER


@pytest.mark.parametrize(("target", "how"), [("_blank", {}), ("_self", {"modifiers": "ctrl"})])
async def test_a_tab_that_opens_is_announced_and_both_can_be_read(visit, target, how):
    visit.site.page(f"{HEAD}<title>Menu</title>Soup of the day", "/menu")
    await visit.open(f"Welcome <a href=/menu target={target}>Menu</a>")
    assert "A new tab" in await visit.click("Menu", **how)
    assert "Soup of the day" in (await visit.door.look()).reading.clear_text
    first, second = await visit.door.tab_list()
    assert (second.title, second.active) == ("Menu", True)
    assert "Welcome" in (await visit.door.perform(actions.SwitchTab(first.id))).view.reading.clear_text


async def test_a_sign_in_pop_up_that_closes_itself_gives_way_to_its_opener(visit):
    visit.site.page(
        f"{HEAD}<button onclick=\"opener.postMessage('Ana', '*'); window.close()\">Use Ana</button>", "/who"
    )
    await visit.open("""<button onclick="window.open('/who', 'who', 'width=500,height=400')">Sign in</button>
      <script>onmessage = (event) => document.body.append('Hello ' + event.data)</script>""")
    await visit.click("Sign in")
    done = await visit.door.perform(actions.Click(await visit.spot("Use Ana")))
    assert "closed" in done.text
    assert "Hello Ana" in done.view.reading.clear_text
    assert len(await visit.door.tab_list()) == 1


async def test_tabs_beyond_the_limit_are_turned_away(visit, monkeypatch):
    monkeypatch.setattr("browser.driver.tabs.MOST_TABS", 2)
    await visit.open("<button onclick='for (const n of [1, 2, 3]) window.open()'>Show offers</button>")
    assert "closed at once" in await visit.click("Show offers")
    with pytest.raises(ActionError, match="Close one"):
        await visit.do(actions.NewTab())
    _, second = await visit.door.tab_list()
    await visit.do(actions.CloseTab(second.id))
    await visit.do(actions.NewTab())
    assert len(visit.door.tabs.chromium.context.pages) == 2


async def test_a_picture_waits_for_a_busy_browser_to_paint_the_page(visit, monkeypatch):
    await visit.open("Welcome")
    tab = visit.door.tabs.active
    send, refusals = tab.cdp.send, [Error("Protocol error (Page.captureScreenshot): Unable to capture screenshot")] * 3

    async def busy(method, *given):
        if method == "Page.captureScreenshot" and refusals:
            raise refusals.pop()
        return await send(method, *given)

    monkeypatch.setattr(tab.cdp, "send", busy)
    assert (await tab.capture()).startswith(b"\x89PNG") and not refusals
