"""One Chromium that outlives the tests that use it, since starting one costs more than most of them do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import Browser, CDPSession

from browser.driver.installed import has_display
from browser.driver.launch import Chromium, _fresh_context, launch

IN_KEPT_BROWSER = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("kept_browser")]
"""The `pytestmark` of a file whose tests open one door at a time, and do not test how a browser ends."""


class KeptBrowser:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._sessions = browser, list[CDPSession]()
        self._attach, browser.new_browser_cdp_session = browser.new_browser_cdp_session, self._new_session

    @asynccontextmanager
    async def launch(self, headed: bool | None = None) -> AsyncIterator[Chromium]:
        """As the product's `launch`: a context with no cookies, storage, cache or connections of the one before."""
        if headed or (headed is None and has_display()):
            async with launch(headed) as with_a_window:
                yield with_a_window
            return
        assert not self._browser.contexts, "this test needs a browser of its own"
        chromium = await _fresh_context(self._browser, headed=False)
        try:
            yield chromium
        finally:
            await chromium.context.close()
            # These pause the whole browser's requests, so they would pause the next test's too.
            while self._sessions:
                await self._sessions.pop().detach()

    async def _new_session(self) -> CDPSession:
        self._sessions.append(await self._attach())
        return self._sessions[-1]
