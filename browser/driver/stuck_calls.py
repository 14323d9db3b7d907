"""One time limit for every call to the browser. It reads Playwright's table of open calls, so a call pays nothing.

Time counts only while every page answers. One that does not is held for the person, loading, or the watchdog's.
"""

import asyncio
import logging
from typing import Any

from playwright.async_api import Error

from browser.driver.beats import ends
from browser.driver.launch import Chromium
from browser.driver.tab import Tab

log = logging.getLogger(__name__)
BEAT = 2.0
SLOW, STUCK, FORGIVEN = 2, 30, 90
"""In beats."""
MOST_STUCK = 3
DOWNLOAD = "Artifact"
"""Its calls last for as long as the file takes to arrive."""


async def guard_calls(chromium: Chromium, tabs: list[Tab]) -> None:
    """A stuck call fails as if its page had closed. A browser in which that keeps happening is given up."""
    ages: dict[Any, int] = {}
    strikes = quiet = 0
    while strikes < MOST_STUCK:
        await asyncio.sleep(BEAT)
        if any(not call.future.done() for call in ages) and not await _all_answer(tabs):
            continue
        ages = {call: ages.get(call, -1) + 1 for call in _open_calls(chromium)}
        quiet += 1
        if stuck := [call for call, age in ages.items() if age >= STUCK]:
            log.warning("The browser left %d calls unanswered", len(stuck))
            strikes, quiet = strikes + 1 if quiet < FORGIVEN else 1, 0
            for call in stuck:
                call.reject(Error("The browser did not answer in time"))
        elif SLOW in ages.values():
            await _have_it_paint(chromium, tabs)
    chromium.frozen.set()


def _open_calls(chromium: Chromium) -> list[Any]:
    # Playwright has no public way to them, and sets no limit of its own on most.
    calls = chromium.browser._impl_obj._connection._callbacks.values()
    return [call for call in calls if call.type != DOWNLOAD and not call.future.done()]


async def _all_answer(tabs: list[Tab]) -> bool:
    return all(await asyncio.gather(*(tab.answers(BEAT) for tab in tabs)))


async def _have_it_paint(chromium: Chromium, tabs: list[Tab]) -> None:
    """Windows and macOS may stop painting a minimised window, and a screenshot waits for a painting."""
    if (windows := chromium.windows) and not windows.stays_up:
        shots = asyncio.gather(*(tab.capture() for tab in tabs), return_exceptions=True)
        if not await ends(shots, SLOW * BEAT) and await _all_answer(tabs):
            log.warning("The browser does not paint, so its window stays up")
            await ends(windows.stay_up(), STUCK * BEAT)
