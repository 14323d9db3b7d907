"""Gives a commit a connection of its own. Chromium sends a request again, unseen, if a reused one fails under it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from playwright.async_api import BrowserContext, CDPSession, Error, Page, Request

from browser.driver.net_internals import Internals

log = logging.getLogger(__name__)
OTHERS = 4.0
"""Seconds that another request is given to end. One that takes longer is a stream or a long poll, and may be cut."""
CONNECTING = 1.0
"""Seconds for which other requests then stand back, since the commit would take any connection that they free."""
CLOSING = 15.0

Key = tuple[str, str]
"""A method and an address."""


class Connections:
    def __init__(self, context: BrowserContext, cdp: CDPSession) -> None:
        self._internals = Internals(cdp)
        self._flying: dict[Request, float] = {}
        self._reserved_until = 0.0
        context.on("request", lambda request: self._flying.update({request: time.monotonic()}))
        context.on("requestfinished", self._finished)
        context.on("requestfailed", self._finished)
        context.on("page", lambda page: page.on("close", self.forget))

    @asynccontextmanager
    async def fresh(self, paused: Callable[[], set[Key]]) -> AsyncIterator[bool]:
        """Release one commit inside the block. False if the browser would not drop its connections.

        `paused` gives the requests that have not left.
        """
        self._reserved_until = float("inf")
        try:
            await until(lambda: self.under_way(OTHERS) <= paused(), OTHERS)
            yield await self._drop_all()
        finally:
            self._reserved_until = time.monotonic() + CONNECTING

    async def free(self) -> None:
        """Returns once another request may leave."""
        await until(lambda: time.monotonic() >= self._reserved_until, OTHERS + CLOSING + CONNECTING)

    def answered(self) -> None:
        if self._reserved_until != float("inf"):
            self._reserved_until = 0

    def under_way(self, seconds: float = float("inf")) -> set[Key]:
        """Those that started within so many seconds."""
        since = time.monotonic() - seconds
        return {(r.method, r.url.partition("#")[0]) for r, started in self._flying.items() if started > since}

    def forget(self, page: Page) -> None:
        """The page's document is gone, and the browser will say no more about its requests."""
        self._flying = {request: started for request, started in self._flying.items() if _page(request) is not page}

    async def _drop_all(self) -> bool:
        try:
            await asyncio.wait_for(self._internals.drop_connections(), CLOSING)
        except (Error, TimeoutError):
            log.warning("The browser would not drop its connections")
            return False
        return True

    def _finished(self, request: Request) -> None:
        self._flying.pop(request, None)


async def until(done: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not done() and time.monotonic() < deadline:
        await asyncio.sleep(0.01)


def _page(request: Request) -> Page | None:
    with suppress(Error):
        return request.frame.page
    return None
