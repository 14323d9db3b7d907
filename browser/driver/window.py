"""The browser's real windows: out of sight while Handrail works, and in front when the person takes over.

A click in a window's front tab makes Chromium raise that window and take the keyboard, even when it is minimised.
So the front tab is a cover that nothing clicks, and the work is done in the tabs behind it. A tab that a page opens
raises the window all the same, so on X11 the window is also withdrawn.
"""

import asyncio
import logging
import os
import secrets
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from playwright.async_api import BrowserContext, CDPSession, Error, Page, Request

from policies.geometry import HEIGHT, WIDTH

if TYPE_CHECKING:
    from browser.driver.x11 import X11Window

log = logging.getLogger(__name__)
COVER = (
    "<title>{title}</title><body style='font:18px system-ui;margin:4em'>"
    "Handrail is working in the other tabs. To use them yourself, press Take over in Handrail."
)
SIZE = {"width": WIDTH + 16, "height": HEIGHT + 140}
"""With room for the frame and the toolbar."""
SCREEN = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
PAUSES = (0, 0.15, 0.5, 1.5)


class Windows:
    def __init__(self, context: BrowserContext, cdp: CDPSession) -> None:
        self._context, self._cdp = context, cdp
        self._cover = ""
        self._x11: X11Window | None = None
        self.stays_up = False

    async def open(self) -> None:
        quietly = {"newWindow": True, "windowState": "minimized"}
        title = f"Handrail {secrets.token_hex(4)}"
        self._cover, _ = await self._create({"url": f"data:text/html,{quote(COVER.format(title=title))}", **quietly})
        self._x11 = x11 = _x11_window(title)
        if x11:
            self._context.on("close", lambda _: x11.close())
            await _briefly_until(x11.withdraw)

    async def new_page(self) -> Page:
        """Playwright's own would open a window in front."""
        return (await self._create({"url": "about:blank"}))[1]

    async def fit(self, tab: CDPSession) -> None:
        """Playwright's own viewport would resize the window for each new tab, which raises it."""
        await tab.send("Emulation.setDeviceMetricsOverride", SCREEN)

    async def hide(self) -> None:
        """Puts away whatever has come up: Chromium raises each tab or pop-up that a page opens, whatever we do."""
        withdrawn = not self.stays_up and self._x11 is not None and self._x11.withdraw()
        with suppress(Error):
            targets = (await self._cdp.send("Target.getTargets"))["targetInfos"]
            pages = [target["targetId"] for target in targets if target["type"] == "page"]
            seen = set()
            for target in sorted(pages, key=lambda target: target != self._cover):
                # A pop-up can close at any moment.
                with suppress(Error):
                    window = await self._cdp.send("Browser.getWindowForTarget", {"targetId": target})
                    if window["windowId"] not in seen:
                        seen.add(window["windowId"])
                        await self._put_away(target, window, withdrawn)

    async def keep_hidden(self) -> None:
        """The system tells Chromium that a window has come up only a moment after it has."""
        for pause in PAUSES:
            await asyncio.sleep(pause)
            await self.hide()

    async def stay_up(self) -> None:
        """For a system that paints only a window that is on the screen. The cover stays in front of the work."""
        self.stays_up = True
        await self._show(self._cover)

    async def bring_forward(self, page: Page, target: str) -> None:
        await self._show(target)
        with suppress(Error):
            await page.bring_to_front()

    async def _show(self, target: str) -> None:
        if (x11 := self._x11) and x11.withdrawn:
            await _briefly_until(lambda: not x11.managed)
            x11.give_back()
            await _briefly_until(lambda: x11.managed)
        with suppress(Error):
            window = (await self._cdp.send("Browser.getWindowForTarget", {"targetId": target}))["windowId"]
            await self._set(window, {"windowState": "normal"})
            await self._set(window, {"left": 40, "top": 40, **SIZE})

    async def _create(self, how: Mapping[str, object]) -> tuple[str, Page]:
        [context] = (await self._cdp.send("Target.getBrowserContexts"))["browserContextIds"]
        async with self._context.expect_page() as opened:
            made = await self._cdp.send("Target.createTarget", {"browserContextId": context, "background": True, **how})
        return made["targetId"], await opened.value

    async def _put_away(self, target: str, window: Mapping[str, Any], withdrawn: bool) -> None:
        if target == self._cover and (withdrawn or self.stays_up):
            await self._cdp.send("Target.activateTarget", {"targetId": target})
        elif window["bounds"]["windowState"] != "minimized" and not self.stays_up:
            if target == self._cover:
                await self._cdp.send("Target.activateTarget", {"targetId": target})
            await self._set(window["windowId"], {"windowState": "minimized"})

    async def _set(self, window: int, bounds: Mapping[str, object]) -> None:
        await self._cdp.send("Browser.setWindowBounds", {"windowId": window, "bounds": bounds})


def on_x11() -> bool:
    return sys.platform == "linux" and bool(os.environ.get("DISPLAY"))


def _x11_window(title: str) -> "X11Window | None":
    if not on_x11():
        return None
    try:
        from browser.driver.x11 import X11Window

        return X11Window(title)
    except Exception:
        log.warning("The browser's window can only be minimised", exc_info=True)
        return None


async def _briefly_until(done: Callable[[], bool]) -> None:
    """A window manager acts in its own time, and there may be none."""
    with suppress(TimeoutError):
        async with asyncio.timeout(2):
            while not done():
                await asyncio.sleep(0.02)


def is_pop_ups_first(request: Request) -> bool:
    """A pop-up becomes a tab only once its site answers, and must not keep the keyboard so long."""
    try:
        request.frame  # noqa: B018 - Playwright raises until the pop-up has a page
    except Error:
        return request.is_navigation_request()
    return False
