"""A run's tabs, and which of them is active."""

import asyncio
import itertools
from pathlib import Path

from playwright.async_api import Page

from browser.driver.launch import Chromium
from browser.driver.tab import Tab
from browser.protocol.failures import ActionError


class Tabs:
    def __init__(self, chromium: Chromium, downloads: Path) -> None:
        self.chromium, self.downloads = chromium, downloads
        self.all: list[Tab] = []
        self._recent: list[Tab] = []
        self._adopting: dict[Page, asyncio.Task[Tab]] = {}
        self._numbers = itertools.count(1)
        chromium.context.on("page", self._opened)

    @property
    def active(self) -> Tab:
        if not self._recent:
            raise ActionError("No tab is open. Open one with new_tab.")
        return self._recent[-1]

    async def open(self) -> Tab:
        return await self._adopting[await self.chromium.context.new_page()]

    async def switch(self, id: str) -> Tab:
        tab = self._named(id)
        self._recent.remove(tab)
        self._recent.append(tab)
        return tab

    async def close(self, id: str) -> None:
        await self._named(id).page.close()

    def _named(self, id: str) -> Tab:
        for tab in self.all:
            if tab.id == id:
                return tab
        raise ActionError("There is no such tab. Call list_tabs to see the open ones.")

    def _opened(self, page: Page) -> None:
        self._adopting[page] = asyncio.create_task(self._adopt(page))

    async def _adopt(self, page: Page) -> Tab:
        tab = Tab(f"tab_{next(self._numbers)}", page, await page.context.new_cdp_session(page))
        self.all.append(tab)
        self._recent.append(tab)
        page.on("close", lambda _: self._closed(tab))
        return tab

    def _closed(self, tab: Tab) -> None:
        self.all.remove(tab)
        self._recent.remove(tab)
        del self._adopting[tab.page]
