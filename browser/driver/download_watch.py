"""Stops a download as soon as it outgrows the limits, whatever size its site announced."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Error

from policies.download_limits import objection


class DownloadWatch:
    def __init__(self, cdp: CDPSession, folder: Path, tell: Callable[[str], None]) -> None:
        self._cdp, self._folder, self._tell = cdp, folder, tell
        self._under_way: dict[str, int] = {}
        self._stopped: set[str] = set()

    async def start(self) -> None:
        self._cdp.on("Browser.downloadProgress", self._progressed)
        # This sets only the default context, which no run uses. The events are those of every context.
        await self._cdp.send("Browser.setDownloadBehavior", {"behavior": "deny", "eventsEnabled": True})

    def allows(self, size: int, under_way: int = 0) -> bool:
        """Tells why not. The folder is measured, since a resumed run has files from before."""
        kept = sum(path.stat().st_size for path in self._folder.glob("*"))
        if reason := objection(size, kept + under_way):
            self._tell(reason)
        return not reason

    async def _progressed(self, event: dict[str, Any]) -> None:
        id, received = event["guid"], int(event["receivedBytes"])
        self._under_way.pop(id, None)
        if event["state"] != "inProgress" or id in self._stopped:
            return
        with suppress(OSError):
            if self.allows(max(received, int(event["totalBytes"])), sum(self._under_way.values())):
                self._under_way[id] = received
                return
        self._stopped.add(id)
        with suppress(Error):
            for context in (await self._cdp.send("Target.getBrowserContexts"))["browserContextIds"]:
                await self._cdp.send("Browser.cancelDownload", {"guid": id, "browserContextId": context})
