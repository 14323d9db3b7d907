import asyncio

from browser.driver import watchdog
from browser.protocol import actions
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.visit import NEXT_DAY

pytestmark = IN_KEPT_BROWSER


async def test_a_script_that_hangs_the_tab_is_stopped(visit, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 2.0)
    await visit.open(f"<button onclick='for (;;);'>Show times</button>{NEXT_DAY}")
    assert "froze" in await visit.click("Show times")
    await visit.click("Later")
    assert "Day 1" in await visit.text()


async def test_a_crashed_tab_is_replaced_and_the_run_goes_on(visit):
    await visit.open(NEXT_DAY)
    tab = visit.door.tabs.active
    crashing = asyncio.create_task(tab.cdp.send("Page.crash"))
    await tab.page.wait_for_event("crash")
    assert "crashed and was closed" in await visit.do(actions.Wait(0))
    await asyncio.gather(crashing, return_exceptions=True)
    await visit.do(actions.Navigate(tab.url))
    await visit.click("Later")
    assert "Day 1" in await visit.text()
