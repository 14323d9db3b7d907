"""Notices a browser that has died, and frees a frozen tab, to which every call would otherwise wait for ever."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from playwright.async_api import CDPSession, Error

from browser.driver.beats import BEATS, ends
from browser.driver.news import News
from browser.driver.tab import Tab

PATIENCE = 15.0
"""Seconds for which a page may stand still."""
PULSE = 0.5

UNSTUCK = "The page froze, so Handrail stopped its script. Parts of it may not work until it is opened again."


async def guard_browser(cdp: CDPSession, died: Callable[[], None]) -> None:
    """When Playwright's driver dies there is no event, and the browser still counts as connected."""
    # Asked twice, since Playwright hands a listener's error to whichever call comes next.
    while await _reachable(cdp) or await _reachable(cdp):
        await asyncio.sleep(PULSE)
    died()


async def _reachable(cdp: CDPSession) -> bool:
    with suppress(Exception):
        await cdp.send("Browser.getVersion")
        return True
    return False


async def guard_tab(tab: Tab, news: News, excused: Callable[[], bool], replace: Callable[[], Awaitable[None]]) -> None:
    """`excused` says whether the page has a good reason to stand still just now."""
    while not tab.page.is_closed():
        await asyncio.sleep(PATIENCE / BEATS)
        if await _answers(tab, excused):
            continue
        news.add(UNSTUCK)
        for cdp in tab.sessions:
            with suppress(Error, TimeoutError):
                await asyncio.wait_for(cdp.send("Runtime.terminateExecution"), PATIENCE / BEATS)
        if not await _answers(tab, excused):
            await replace()


async def _answers(tab: Tab, excused: Callable[[], bool]) -> bool:
    pings = [cdp.send("Runtime.evaluate", {"expression": "0"}) for cdp in tab.sessions]
    return await ends(asyncio.gather(*pings, return_exceptions=True), PATIENCE, excused)
