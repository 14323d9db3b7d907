"""The browser's own boxes, for printing, passkeys and permissions. They stay shut unless the person has taken over."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from playwright.async_api import Error, Page

from browser.driver.frames import Script
from browser.driver.launch import Chromium
from browser.driver.news import News

BOXES = Script(__file__, "browser_boxes.js")
PERMISSIONS = ("geolocation", "camera", "microphone", "notifications", "midi", "clipboard-read")

GO_ON = "Go on without it, or ask the person to take over."
REFUSED = {
    "passkey": "The page asked for a passkey, which Handrail declined. Use another way, such as a password, "
    "or ask the person to take over.",
    "location": "The page asked for the person's location, which Handrail refused. Give it a place instead.",
    "camera": f"The page asked for the camera, which Handrail refused. {GO_ON}",
    "microphone": f"The page asked for the microphone, which Handrail refused. {GO_ON}",
    "notifications": "The page asked to send notifications, which Handrail refused.",
}


class BrowserBoxes:
    def __init__(self, chromium: Chromium, news: News, print_page: Callable[[Page], Awaitable[None]]) -> None:
        self._chromium, self._news, self._print_page = chromium, news, print_page
        self._for_person = False

    async def start(self) -> None:
        await self._chromium.context.expose_binding("handrailAsked", self._asked)
        await self._chromium.context.add_init_script(BOXES.source)
        await self.shut()

    async def shut(self) -> None:
        """Also takes back what the person allowed while they had the browser."""
        self._for_person = False
        for name in PERMISSIONS:
            await self._send("Browser.setPermission", permission={"name": name}, setting="denied")

    async def leave_to_person(self) -> None:
        """With no window, nobody could answer."""
        if self._chromium.headed:
            self._for_person = True
            await self._send("Browser.resetPermissions")

    async def _send(self, method: str, **how: object) -> None:
        cdp = self._chromium.cdp
        # A browser that has died is the watchdog's to tell of.
        with suppress(Error):
            for context in (await cdp.send("Target.getBrowserContexts"))["browserContextIds"]:
                await cdp.send(method, {"browserContextId": context, **how})

    async def _asked(self, source: dict[str, Any], what: object) -> bool:
        if self._for_person:
            return True
        if what == "print":
            await self._print_page(source["page"])
        elif words := REFUSED.get(str(what)):
            self._news.add(words)
        return False
