"""A run's tabs: their opening and closing, which is active, and whether the person has them."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from playwright.async_api import Dialog, Download, Error, FileChooser, Frame, Page, Request

from browser.driver import downloads, screencast, stuck_calls, watchdog, window
from browser.driver.browser_boxes import BrowserBoxes, printed_alone
from browser.driver.dialogs import Dialogs
from browser.driver.download_watch import DownloadWatch
from browser.driver.launch import Chromium
from browser.driver.news import News
from browser.driver.tab import Tab
from browser.driver.traffic import NEW_TAB, Traffic
from browser.protocol.failures import ActionError, RunError
from policies.file_names import safe_name

T = TypeVar("T")
DOWNLOADING, PRINTING = 15.0, 30.0
MOST_TABS = 20
REPLACING, OPENING_TRIES = 15.0, 3

CHANGED = "The page changed or closed while that was being done. Look at it before trying again."
CHOOSER = "The page asks for a file. Call file_upload with the ref of the control that you just used."
NO_MORE_TABS = f"At most {MOST_TABS} tabs can be open. Close one with close_tab first."
TURNED_AWAY = f"The page opened a tab that Handrail closed at once. {NO_MORE_TABS}"


class Tabs:
    def __init__(self, chromium: Chromium, downloads: Path) -> None:
        self.chromium, self.downloads = chromium, downloads
        self.all: list[Tab] = []
        self.downloaded: list[Path] = []
        self.news = News()
        self.traffic = Traffic(chromium.context, self.news.add)
        self.dialogs = Dialogs(self.news, self.holding, self.showing)
        self.taken_over = False
        self.on_page: Callable[[Tab, str], None] = lambda tab, url: None
        self.on_lost: Callable[[], object] = lambda: None
        """Called once a tab that crashed or froze has been closed."""
        self.on_gone: Callable[[str], object] = lambda words: None
        """Given words for the person when the browser or its driver has died."""
        self.on_print: Callable[[Tab], Awaitable[None]] = lambda tab: asyncio.sleep(0)
        """Called in place of the browser's dialog."""
        self.on_download_stopped: Callable[[str], object] = lambda words: None
        """Given words for the person, once for each limit that is reached."""
        self.clean: Callable[[str], str] = lambda text: text
        """Blanks the run's secrets."""
        self._boxes = BrowserBoxes(chromium, self.news, self._print)
        self._download_watch = DownloadWatch(chromium.cdp, downloads, self._download_stopped)
        self._limits_told: set[str] = set()
        self._blobs_shown: set[tuple[str, str]] = set()
        self._recent: list[Tab] = []
        self._adopting: dict[Page, asyncio.Task[Tab]] = {}
        self._replacing: set[Tab] = set()
        self._numbers = itertools.count(1)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._over = False
        self._holds = 0
        self._held_since = 0.0
        self._live_view = screencast.LiveView(self.spawn)
        self._hiding: asyncio.Task[None] | None = None
        chromium.context.on("page", self._opened)
        chromium.context.on("dialog", self._dialog)
        chromium.context.on("close", lambda _: self._died())
        if chromium.headed:
            chromium.context.on("request", self._requested)

    async def __aenter__(self) -> Self:
        with self.plainly():
            await self._boxes.start()
            await self._download_watch.start()
        self.spawn(watchdog.guard_browser(self.chromium.cdp, self._died))
        self.spawn(stuck_calls.guard_calls(self.chromium, self.all))
        return self

    async def __aexit__(self, *_: object) -> None:
        self.chromium.context.remove_listener("page", self._opened)
        self._end()

    @property
    def alive(self) -> bool:
        return self.chromium.alive and not self._over

    def require_alive(self) -> None:
        if not self.alive:
            raise RunError(self.chromium.why_gone)

    def _died(self) -> None:
        if not self._over:
            self._end()
            self.on_gone(self.chromium.why_gone)

    @property
    def active(self) -> Tab:
        self.require_alive()
        if not self._recent:
            raise ActionError("No tab is open. Open one with new_tab.")
        return self._recent[-1]

    @property
    def waiting_for_person(self) -> bool:
        return self._holds > 0

    @property
    def _full(self) -> bool:
        return sum(not page.is_closed() for page in self._adopting) >= MOST_TABS

    async def open(self) -> Tab:
        if self._full or not (adopting := self._adopting.get(await self.chromium.new_page())):
            raise ActionError(NO_MORE_TABS)
        tab = await adopting
        self.news.withdraw(_opening(tab))
        return tab

    async def switch(self, id: str) -> Tab:
        tab = self._named(id)
        self._recent.remove(tab)
        self._recent.append(tab)
        self._recast()
        return tab

    async def close(self, id: str) -> None:
        tab = self._named(id)
        if len(self.all) == 1:
            await self.open()
        self._forget(tab)
        await tab.page.close()

    async def replace(self, tab: Tab, happened: str) -> None:
        """Closes a tab that is beyond help. It is not opened again unasked, since that could send a form twice."""
        if tab not in self.all or tab in self._replacing:
            return
        self._replacing.add(tab)
        self.traffic.expect(tab, REPLACING)
        self.news.add(f"{tab.id} {happened} and was closed. Anything entered there is lost. It was showing {tab.url}")
        try:
            # Closed first, since every call to a crashed page waits until then.
            with suppress(Error):
                await tab.page.close()
            await self._open_if_last(tab)
        finally:
            self._replacing.remove(tab)
            self._forget(tab)
            self.traffic.arrived(tab)
        self.on_lost()

    async def _open_if_last(self, tab: Tab) -> None:
        """Whatever killed its process may have killed the browser's spare one, in which a new tab never opens."""
        for _ in range(OPENING_TRIES):
            if self.all == [tab]:
                with suppress(Error, TimeoutError):
                    await asyncio.wait_for(self.open(), REPLACING / OPENING_TRIES)

    def showing(self, page: Page | None) -> Tab:
        """The page's tab. A pop-up that has none yet counts as the tab that opened it."""
        return next((tab for tab in self.all if tab.page is page), None) or self.active

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Marks a request or a dialog as waiting for the person, so that nothing takes the page for slow or hung."""
        if not self._holds:
            self._held_since = time.monotonic()
        self._holds += 1
        self.traffic.stir()
        try:
            yield
        finally:
            self._holds -= 1
            if not self._holds:
                self.traffic.extend(time.monotonic() - self._held_since)
                self.traffic.stir()

    async def unheld(self) -> None:
        while self._holds:
            await self.traffic.stirred(1)

    @contextmanager
    def plainly(self) -> Iterator[None]:
        """Playwright's own text can quote what was typed, so it goes no further than this."""
        try:
            yield
        except Error:
            raise (ActionError(CHANGED) if self.alive else RunError(self.chromium.why_gone)) from None

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def watch(self, show: screencast.Show | None) -> None:
        """Gives live JPEGs of whichever tab is active, until called with None. They are for the person alone."""
        self._live_view.show = show
        self._recast()

    async def take_over(self) -> None:
        """Raises the window, and leaves dialogs, file choosers and the browser's own boxes to the person."""
        if self.taken_over:
            return
        self.taken_over = True
        for tab in self.all:
            tab.page.remove_listener("filechooser", self._choosing)
        if self._hiding:
            self._hiding.cancel()
        await self._boxes.leave_to_person()
        if self.chromium.windows and self._recent:
            await self.chromium.windows.bring_forward(self.active.page, self.active.main_frame)

    async def hand_back(self) -> None:
        if not self.taken_over:
            return
        self.taken_over = False
        await self.dialogs.dismiss_left()
        await self._boxes.shut()
        for tab in list(self.all):
            tab.entries.clear()
            tab.page.on("filechooser", self._choosing)
        self.stay_hidden()

    def stay_hidden(self) -> None:
        if self._hiding:
            self._hiding.cancel()
        if self.chromium.windows and not self.taken_over:
            self._hiding = self.spawn(self.chromium.windows.keep_hidden())

    def _named(self, id: str) -> Tab:
        for tab in self.all:
            if tab.id == id:
                return tab
        raise ActionError("There is no such tab. Call list_tabs to see the open ones.")

    def _opened(self, page: Page) -> None:
        self.traffic.arrived("tab")
        if self._full:
            self.spawn(self._turn_away(page))
            return
        self.traffic.expect(page, NEW_TAB)
        page.on("download", self._downloading)
        if not self.taken_over:
            page.on("filechooser", self._choosing)
        self._adopting[page] = self.spawn(self._adopt(page))
        # A pop-up that closes before it is adopted is no failure.
        self._adopting[page].add_done_callback(lambda task: task.cancelled() or task.exception())

    async def _turn_away(self, page: Page) -> None:
        self.news.add(TURNED_AWAY)
        with suppress(Error):
            await page.close()
        self.traffic.left(page)
        self.stay_hidden()

    def _requested(self, request: Request) -> None:
        if window.is_pop_ups_first(request):
            self.stay_hidden()

    async def _adopt(self, page: Page) -> Tab:
        try:
            tab = Tab(f"tab_{next(self._numbers)}", page, await page.context.new_cdp_session(page))
            self.all.append(tab)
            self._recent.append(tab)
            self.news.add(_opening(tab))
            self._listen(tab)
            self._recast()
            self._guard(tab)
            self.stay_hidden()
            # This tells of a crash that came before anything listened, which Playwright never repeats.
            await tab.cdp.send("Inspector.enable")
            if self.chromium.windows:
                await self.chromium.windows.fit(tab.cdp)
            await tab.cdp.send("Page.enable", {"enableFileChooserOpenedEvent": True})
            await tab.frames()
            self._save_if_pdf(tab, page.url)
            return tab
        finally:
            self.traffic.arrived(page)

    def _guard(self, tab: Tab) -> None:
        def excused() -> bool:
            opening = self.traffic.opening(tab.page)
            return bool(self.waiting_for_person or self.taken_over or (opening and time.monotonic() < opening.until))

        self.spawn(watchdog.guard_tab(tab, self.news, excused, lambda: self.replace(tab, "froze")))

    def _listen(self, tab: Tab) -> None:
        def requested(event: dict[str, Any]) -> None:
            if event["disposition"] in ("newTab", "newWindow"):
                self.traffic.expect("tab", NEW_TAB)
            elif event["frameId"] == tab.main_frame and event["url"].startswith("http"):
                self.traffic.expect(tab.page, 1)

        def navigated(event: dict[str, Any]) -> None:
            if "parentId" not in event["frame"]:
                self.traffic.left(tab.page)
                self.traffic.arrived(tab.page)
                self.on_page(tab, event["frame"]["url"])
                self._save_if_pdf(tab, event["frame"]["url"])

        tab.cdp.on("Page.frameRequestedNavigation", requested)
        tab.cdp.on("Page.windowOpen", lambda _: self.traffic.expect("tab", NEW_TAB))
        tab.cdp.on("Page.frameNavigated", navigated)
        # Playwright tells of it only after several calls of its own, by when the step could be over.
        tab.cdp.on("Page.fileChooserOpened", lambda _: self.traffic.expect("chooser", 2))
        tab.cdp.on("Page.navigatedWithinDocument", lambda _: self.traffic.arrived(tab.page))
        tab.page.on("crash", lambda _: self._crashed(tab))
        tab.cdp.on("Inspector.targetCrashed", lambda _: self._crashed(tab))
        tab.page.on("close", lambda _: self._closed(tab))
        if tab.page.is_closed():
            self._closed(tab)

    def _crashed(self, tab: Tab) -> None:
        self.spawn(self.replace(tab, "crashed"))

    def _closed(self, tab: Tab) -> None:
        if tab in self.all and tab not in self._replacing:
            self._forget(tab)
            self.news.add(f"{tab.id} closed." + (f" The active tab is {self._recent[-1].id}." if self._recent else ""))
        self._adopting.pop(tab.page, None)
        self.traffic.left(tab.page)

    def _forget(self, tab: Tab) -> None:
        if tab in self.all:
            self.all.remove(tab)
            self._recent.remove(tab)
            self._recast()

    def _dialog(self, dialog: Dialog) -> None:
        if self.taken_over and self.chromium.headed:
            self.dialogs.leave_to_person(dialog)
        else:
            self.spawn(self.dialogs.answer(dialog))

    def _choosing(self, chooser: FileChooser) -> None:
        self.showing(chooser.page).chooser = chooser
        self.news.add(CHOOSER)
        self.traffic.arrived("chooser")

    async def _print(self, frame: Frame) -> None:
        """A pop-up may print before it has become a tab."""
        self.traffic.expect(printing := object(), PRINTING)
        try:
            if adopting := self._adopting.get(frame.page):
                async with printed_alone(frame):
                    await self.on_print(await asyncio.shield(adopting))
        except Error:
            self.news.add("The page asked to print something that was gone before it could be kept.")
        finally:
            self.traffic.arrived(printing)

    def _download_stopped(self, words: str) -> None:
        self.news.add(words)
        if words not in self._limits_told:
            self._limits_told.add(words)
            self.on_download_stopped(words)

    def _save_if_pdf(self, tab: Tab, url: str) -> None:
        async def save() -> None:
            if not await downloads.save_shown_pdf(tab):
                self.traffic.arrived(url)

        # A new tab's address may be told both by its adoption and by its navigation.
        if url.startswith("blob:") and not self.taken_over and (tab.id, url) not in self._blobs_shown:
            self._blobs_shown.add((tab.id, url))
            self.traffic.expect(url, NEW_TAB)
            self.spawn(save())

    def _downloading(self, download: Download) -> None:
        self.traffic.expect(download, DOWNLOADING)
        self.traffic.arrived("tab")
        self.traffic.arrived(download.url)
        self.spawn(self._keep(download))

    async def _keep(self, download: Download) -> None:
        # Cleaned first, since a secret that has been cut short or respelled is no longer found.
        name = safe_name(self.clean(download.suggested_filename))
        if path := await downloads.receive(download, self.downloads, name, self.news, self._download_watch.allows):
            self.downloaded.append(path)
            # A tab that shows a PDF made by a script has saved it, and has nothing else to read.
            if download.url.startswith("blob:") and download.url == download.page.url and len(self.all) > 1:
                with suppress(Error):
                    await download.page.close()
        self.traffic.arrived(download)

    def _recast(self) -> None:
        self._live_view.follow(self._recent[-1] if self._recent else None)

    def _end(self) -> None:
        self._over, self._live_view.show = True, None
        for task in self._tasks:
            task.cancel()


def _opening(tab: Tab) -> str:
    return f"A new tab, {tab.id}, opened and is now the active one."
