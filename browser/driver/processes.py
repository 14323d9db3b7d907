"""Playwright's driver and the browser under it. Killing them ends every call that waits for either."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from playwright.async_api import Playwright, async_playwright

from browser.driver.beats import ends

T = TypeVar("T")
log = logging.getLogger(__name__)
STARTING, CLOSING = 60.0, 10.0


class Processes:
    def __init__(self, playwright: Playwright, driver: asyncio.subprocess.Process) -> None:
        self.playwright, self._driver = playwright, driver

    async def within(self, seconds: float, work: Awaitable[T]) -> T:
        """Past the limit the browser is killed, and the work fails as it does when a browser crashes."""
        future = asyncio.ensure_future(work)
        try:
            if not await ends(asyncio.shield(future), seconds):
                self.kill_browser()
                # Only now, since a browser that outlives its driver might send the requests that it has paused.
                if not await ends(asyncio.shield(future), CLOSING):
                    with suppress(ProcessLookupError):
                        self._driver.kill()
            return await future
        finally:
            future.cancel()

    def kill_browser(self) -> None:
        import psutil

        log.warning("The browser does not answer, and is killed")
        with suppress(psutil.Error):
            # Once the driver has ended, its number may be another program's.
            for process in psutil.Process(self._driver.pid).children(True) if self._driver.returncode is None else ():
                with suppress(psutil.Error):
                    process.kill()


@asynccontextmanager
async def start_driver() -> AsyncIterator[Processes]:
    starter: Any = async_playwright()
    playwright = await asyncio.wait_for(starter.start(), STARTING)
    # Playwright has no public way to its process.
    processes = Processes(playwright, starter._client._transport._proc)
    try:
        yield processes
    finally:
        await processes.within(CLOSING, playwright.stop())
