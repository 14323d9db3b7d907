"""Live pictures of the active tab. An animated page costs a whole core, so they flow only while someone watches."""

import asyncio
import base64
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from playwright.async_api import Error

from browser.driver.tab import Tab
from policies.geometry import HEIGHT, WIDTH

Show = Callable[[bytes], None]
FRAME_SECONDS = 0.2


class LiveView:
    def __init__(self, spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]) -> None:
        self._spawn = spawn
        self._casting: asyncio.Task[None] | None = None
        self.show: Show | None = None

    def follow(self, tab: Tab | None) -> None:
        if earlier := self._casting:
            earlier.cancel()
        if self.show and tab:
            self._casting = self._spawn(_cast(tab, self.show, after=earlier))


async def _cast(tab: Tab, show: Show, after: asyncio.Task[None] | None) -> None:
    """Gives JPEGs, unmasked, until it is cancelled or the tab closes. `after` is the cast that is just ending."""
    if after:
        await asyncio.wait([after])
    frames: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    def arrived(frame: dict[str, Any]) -> None:
        frames.put_nowait(frame)

    tab.cdp.on("Page.screencastFrame", arrived)
    with suppress(Error):
        try:
            size = {"maxWidth": WIDTH, "maxHeight": HEIGHT}
            await tab.cdp.send("Page.startScreencast", {"format": "jpeg", "quality": 70, **size})
            while True:
                frame = await frames.get()
                if not tab.measuring:
                    show(base64.b64decode(frame["data"]))
                # Chromium makes no more frames until it has our receipt, so a late one sets the rate.
                await asyncio.sleep(FRAME_SECONDS)
                await tab.cdp.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        finally:
            tab.cdp.remove_listener("Page.screencastFrame", arrived)
            await tab.cdp.send("Page.stopScreencast")
