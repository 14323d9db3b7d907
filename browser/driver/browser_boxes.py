"""The browser's own boxes, for printing, passkeys and permissions. They stay shut unless the person has taken over."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from playwright.async_api import Error, Frame

from browser.driver.frames import Script
from browser.driver.launch import Chromium
from browser.driver.news import News

BOXES = Script(__file__, "browser_boxes.js")
PRINT_ALONE = Script(__file__, "print_alone.js")
PERMISSIONS = ("geolocation", "camera", "microphone", "notifications", "midi", "clipboard-read")
CANCEL = {"id": 1, "method": "Runtime.evaluate", "params": {"expression": "chrome.send('dialogClose')"}}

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
    def __init__(self, chromium: Chromium, news: News, print_frame: Callable[[Frame], Awaitable[None]]) -> None:
        self._chromium, self._news, self._print = chromium, news, print_frame
        self._shut = asyncio.Event()
        self._shut.set()

    async def start(self) -> None:
        await self._chromium.context.expose_binding("handrailAsked", self._asked)
        await self._chromium.context.add_init_script(BOXES.source)
        await self.shut()

    async def shut(self) -> None:
        """Also takes back what the person allowed, and closes what they left open."""
        self._shut.set()
        for name in PERMISSIONS:
            await self._send("Browser.setPermission", permission={"name": name}, setting="denied")
        await self._cancel_printing()

    async def leave_to_person(self) -> None:
        """With no window, nobody could answer."""
        if self._chromium.headed:
            self._shut.clear()
            await self._send("Browser.resetPermissions")

    async def _cancel_printing(self) -> None:
        """Closing the dialog's target would leave its page waiting for ever."""
        cdp = self._chromium.cdp
        with suppress(Error):
            for target in (await cdp.send("Target.getTargets"))["targetInfos"]:
                if target["url"].startswith("chrome://print"):
                    session = await cdp.send(
                        "Target.attachToTarget", {"targetId": target["targetId"], "flatten": False}
                    )
                    await cdp.send("Target.sendMessageToTarget", {**session, "message": json.dumps(CANCEL)})

    async def _send(self, method: str, **how: object) -> None:
        cdp = self._chromium.cdp
        # A browser that has died is the watchdog's to tell of.
        with suppress(Error):
            for context in (await cdp.send("Target.getBrowserContexts"))["browserContextIds"]:
                await cdp.send(method, {"browserContextId": context, **how})

    async def _asked(self, source: dict[str, Any], what: object) -> bool:
        """Whether the person has the browser."""
        if what == "hand back":
            await self._shut.wait()
        if not self._shut.is_set():
            return True
        if what == "print":
            await self._print(source["frame"])
        elif words := REFUSED.get(str(what)):
            self._news.add(words)
        return False


@asynccontextmanager
async def printed_alone(frame: Frame) -> AsyncIterator[None]:
    """A ticket is often printed from an unseen frame, and the browser can print only a whole page."""
    undo = []
    try:
        while frame.parent_frame:
            height = await frame.evaluate("document.documentElement.scrollHeight")
            undo.append(await (await frame.frame_element()).evaluate_handle(PRINT_ALONE.source, height))
            frame = frame.parent_frame
        yield
    finally:
        with suppress(Error):
            for each in undo:
                await each.evaluate("(undo) => undo()")
