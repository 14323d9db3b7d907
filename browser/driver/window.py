"""The browser's real windows: out of sight while Handrail works, and in front when the person takes over.

A click in a window's front tab makes Chromium raise that window and take the keyboard, even when it is minimised.
So the front tab is a cover that nothing clicks, and the work is done in the tabs behind it.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import quote

from playwright.async_api import BrowserContext, CDPSession, Error, Page, Request

from policies.geometry import HEIGHT, WIDTH

COVER = (
    "<title>Handrail</title><body style='font:18px system-ui;margin:4em'>"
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

    async def open(self) -> None:
        quietly = {"newWindow": True, "windowState": "minimized"}
        self._cover, _ = await self._create({"url": f"data:text/html,{quote(COVER)}", **quietly})

    async def new_page(self) -> Page:
        """Playwright's own would open a window in front."""
        return (await self._create({"url": "about:blank"}))[1]

    async def fit(self, tab: CDPSession) -> None:
        """Playwright's own viewport would resize the window for each new tab, which raises it."""
        await tab.send("Emulation.setDeviceMetricsOverride", SCREEN)

    async def hide(self) -> None:
        """Puts away whatever has come up: Chromium raises each tab or pop-up that a page opens, whatever we do."""
        with suppress(Error):
            targets = (await self._cdp.send("Target.getTargets"))["targetInfos"]
            pages = [target["targetId"] for target in targets if target["type"] == "page"]
            for target in sorted(pages, key=lambda target: target != self._cover):
                await self._minimise(target)

    async def keep_hidden(self) -> None:
        """The system tells Chromium that a window has come up only a moment after it has."""
        for pause in PAUSES:
            await asyncio.sleep(pause)
            await self.hide()

    async def bring_forward(self, page: Page, target: str) -> None:
        with suppress(Error):
            window = (await self._cdp.send("Browser.getWindowForTarget", {"targetId": target}))["windowId"]
            await self._set(window, {"windowState": "normal"})
            await self._set(window, {"left": 40, "top": 40, **SIZE})
            await page.bring_to_front()

    async def _create(self, how: Mapping[str, object]) -> tuple[str, Page]:
        [context] = (await self._cdp.send("Target.getBrowserContexts"))["browserContextIds"]
        async with self._context.expect_page() as opened:
            made = await self._cdp.send("Target.createTarget", {"browserContextId": context, "background": True, **how})
        return made["targetId"], await opened.value

    async def _minimise(self, target: str) -> None:
        # A pop-up can close at any moment.
        with suppress(Error):
            window = await self._cdp.send("Browser.getWindowForTarget", {"targetId": target})
            if window["bounds"]["windowState"] != "minimized":
                if target == self._cover:
                    await self._cdp.send("Target.activateTarget", {"targetId": target})
                await self._set(window["windowId"], {"windowState": "minimized"})

    async def _set(self, window: int, bounds: Mapping[str, object]) -> None:
        await self._cdp.send("Browser.setWindowBounds", {"windowId": window, "bounds": bounds})


def is_pop_ups_first(request: Request) -> bool:
    """A pop-up becomes a tab only once its site answers, and must not keep the keyboard so long."""
    try:
        request.frame  # noqa: B018 - Playwright raises until the pop-up has a page
    except Error:
        return request.is_navigation_request()
    return False
