"""Notices a browser that has died, and frees a frozen tab, to which every call would otherwise wait for ever."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from playwright.async_api import Error

from browser.driver.tab import Tab

if TYPE_CHECKING:
    from browser.driver.tabs import Tabs

PATIENCE = 15.0
"""Seconds for which a page may stand still."""
BEATS = 10
PULSE = 0.5

UNSTUCK = "The page froze, so Handrail stopped its script. Parts of it may not work until it is opened again."


async def guard_browser(tabs: "Tabs") -> None:
    """When Playwright's driver dies there is no event, and the browser still counts as connected."""
    # Asked twice, since Playwright hands a listener's error to whichever call comes next.
    while await _reachable(tabs) or await _reachable(tabs):
        await asyncio.sleep(PULSE)
    tabs.died()


async def _reachable(tabs: "Tabs") -> bool:
    with suppress(Exception):
        await tabs.chromium.cdp.send("Browser.getVersion")
        return True
    return False


async def guard_tab(tabs: "Tabs", tab: Tab) -> None:
    while not tab.page.is_closed():
        await asyncio.sleep(PATIENCE / BEATS)
        if await _answers(tabs, tab):
            continue
        tabs.tell(UNSTUCK)
        for cdp in tab.sessions:
            with suppress(Error, TimeoutError):
                await asyncio.wait_for(cdp.send("Runtime.terminateExecution"), PATIENCE / BEATS)
        if not await _answers(tabs, tab):
            await tabs.replace(tab, "froze")


async def _answers(tabs: "Tabs", tab: Tab) -> bool:
    pings = [cdp.send("Runtime.evaluate", {"expression": "0"}) for cdp in tab.sessions]
    answers = asyncio.gather(*pings, return_exceptions=True)
    missed = 0
    try:
        # Beats are counted and not timed, so that a computer waking from sleep does not find its page frozen.
        while missed < BEATS:
            if (await asyncio.wait([answers], timeout=PATIENCE / BEATS))[0]:
                return True
            excused = tabs.waiting_for_person or tabs.taken_over or tabs.traffic.opening(tab.page)
            missed = 0 if excused else missed + 1
        return False
    finally:
        answers.cancel()
        answers.add_done_callback(lambda done: done.cancelled() or done.exception())
