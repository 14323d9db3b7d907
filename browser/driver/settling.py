"""Waits until the active tab has finished answering the last input: its requests, its timers and its changes."""

import asyncio
import time
from contextlib import suppress

from playwright.async_api import Error

from browser.driver.entries import overwritten
from browser.driver.frames import Frame, Script, ScriptError
from browser.driver.request_waits import DATA, SUBMIT
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.driver.traffic import SUBMITTING, Flight
from policies.geometry import HEIGHT, WIDTH

WATCH = Script(__file__, "watch.js")
CHANGING = 2.0
"""The longest wait for a page that keeps changing with nothing left to fetch."""
CEILING = DATA + 1
TICK = 0.1

STILL_LOADING = "The page is still waiting for the site. If something seems to be missing, wait and look again."
GAVE_UP = "The site did not answer in time, so Handrail stopped waiting for the new page."
MAY_HAVE_ARRIVED = " What was sent may still have arrived: check before sending it again."


async def settle(tabs: Tabs) -> bool:
    """False when cut short, because a request or a dialog is waiting for the person. Settle again afterwards."""
    settling = Settling(tabs)
    try:
        while not tabs.waiting_for_person:
            if await settling.is_over():
                return True
        return False
    finally:
        settling.drop_look()


class Settling:
    def __init__(self, tabs: Tabs) -> None:
        self._tabs, self._traffic = tabs, tabs.traffic
        self._began = self._loaded = self._fetched = time.monotonic()
        self._look: asyncio.Task[bool] | None = None
        self._looked = False
        self._changes = 0

    async def is_over(self) -> bool:
        """Takes one short turn at waiting, so that a hold is noticed between turns."""
        self._tabs.require_alive()
        now = time.monotonic()
        if self._traffic.expecting() and now < self._began + SUBMITTING:
            return await self._await_traffic(loading=True)
        if not self._tabs.all:
            return True
        tab = self._tabs.active
        if opening := self._traffic.opening(tab.page):
            if now > opening.until or now > self._began + 2 * SUBMITTING:
                return await self._stop_loading(tab, opening)
            return await self._await_traffic(loading=now < self._began + SUBMIT)
        if any(self._worth_waiting(flight, now) for flight in self._traffic.awaited(tab.page)):
            return await self._await_traffic(loading=False)
        changing = await self._changing(tab)
        if changing is None or (changing and now < self._fetched + CHANGING):
            return False
        if self._traffic.give_up(tab.page):
            self._tabs.news.add(STILL_LOADING)
        await overwritten(tab, self._tabs.news)
        return True

    def drop_look(self) -> None:
        if self._look:
            self._look.cancel()
        self._look = None

    def _worth_waiting(self, flight: Flight, now: float) -> bool:
        if flight.opens_page:
            return now < self._began + SUBMITTING
        return now < self._loaded + (CEILING if flight.sent.method == "GET" else SUBMIT)

    async def _await_traffic(self, loading: bool) -> bool:
        self.drop_look()
        await self._traffic.stirred(TICK)
        self._fetched = time.monotonic()
        if loading:
            self._loaded = self._fetched
        return False

    async def _stop_loading(self, tab: Tab, opening: Flight) -> bool:
        self._tabs.news.add(GAVE_UP + ("" if opening.sent.method == "GET" else MAY_HAVE_ARRIVED))
        self._traffic.give_up(tab.page)
        with suppress(Error):
            await tab.cdp.send("Page.stopLoading")
        return True

    async def _changing(self, tab: Tab) -> bool | None:
        """None while the page has not answered. A page that never does is the watchdog's to deal with."""
        if self._look is None:
            self._changes = self._traffic.changes
            self._look = asyncio.create_task(_look_at(tab, first=not self._looked))
        await asyncio.wait([self._look], timeout=TICK)
        if not self._look.done():
            return None
        look, self._look, self._looked = self._look, None, True
        return look.result() or self._changes != self._traffic.changes


async def _look_at(tab: Tab, first: bool) -> bool:
    try:
        main, *inner = await tab.frames()
        looks = [_look_inside(frame, first) for frame in inner if _on_screen(frame)]
        return any(await asyncio.gather(main.run(WATCH, first), *looks))
    except (Error, ScriptError):
        # The document went away in mid-look, so another is on its way.
        await asyncio.sleep(TICK / 5)
        return True


async def _look_inside(frame: Frame, first: bool) -> bool:
    try:
        async with asyncio.timeout(CHANGING):
            return bool(await frame.run(WATCH, first))
    except (Error, ScriptError, TimeoutError):
        return False


def _on_screen(frame: Frame) -> bool:
    x, y, width, height = frame.box
    return width > 4 and height > 4 and -width < x < WIDTH and -height < y < HEIGHT
