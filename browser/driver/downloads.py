"""Keeps what a page downloads in the run's folder, under a name that is safe on every system."""

import asyncio
import itertools
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.async_api import CDPSession, Download, Error

from browser.driver.frames import Script, ScriptError
from browser.driver.news import News
from browser.driver.tab import Tab

SAVE_PDF = Script(__file__, "save_pdf.js")


def claim(folder: Path, name: str) -> Path:
    """Creates an empty file under the first free variant of the name."""
    folder.mkdir(parents=True, exist_ok=True)
    first = folder / name
    paths = itertools.chain([first], (first.with_stem(f"{first.stem} ({number})") for number in itertools.count(2)))
    while True:
        with suppress(FileExistsError):
            (path := next(paths)).touch(exist_ok=False)
            return path


async def receive(
    download: Download, folder: Path, name: str, news: News, allows: Callable[[int], bool]
) -> Path | None:
    begun = f"A download is still under way: {name}"
    news.add(begun)
    path = await keep(download, folder, name, allows)
    news.withdraw(begun)
    news.add(f"Downloaded “{path.name}” ({path.stat().st_size:,} bytes)." if path else "A download failed.")
    return path


async def keep(download: Download, folder: Path, name: str, allows: Callable[[int], bool]) -> Path | None:
    """None if it broke off, is of a size that is not allowed, or could not be written. No half of a file is left."""
    path = None
    try:
        if await download.failure():
            return None
        # A quick download is over before its progress is told.
        if allows(size := (await download.path()).stat().st_size):
            path = claim(folder, name)
            # Its room is taken at once, so that downloads which end together count against each other.
            os.truncate(path, size)
            await download.save_as(path)
    except (Error, OSError, asyncio.CancelledError) as error:
        if path:
            path.unlink(missing_ok=True)
        if isinstance(error, asyncio.CancelledError):
            raise
        path = None
    with suppress(Error):
        await download.delete()
    return path


async def save_pdfs(cdp: CDPSession) -> None:
    """Has a PDF saved where it would take over a tab. The browser's viewer gives no file, and no text to judge.

    Changing the answer's headers needs no second request, which a one-time link or a form would not survive.
    """

    async def answered(paused: dict[str, Any]) -> None:
        with suppress(Error):
            request = {"requestId": paused["requestId"]}
            headers = paused.get("responseHeaders", [])
            if _is_pdf(headers) and await _is_tab(cdp, paused["frameId"]):
                answer = {"responseCode": paused["responseStatusCode"], "responseHeaders": _as_attachment(headers)}
                await cdp.send("Fetch.continueResponse", request | answer)
            else:
                await cdp.send("Fetch.continueRequest", request)

    cdp.on("Fetch.requestPaused", answered)
    await cdp.send("Fetch.enable", {"patterns": [{"resourceType": "Document", "requestStage": "Response"}]})


async def save_shown_pdf(tab: Tab) -> bool:
    """For a PDF that a script made, which has no headers to change. Whether the tab showed one."""
    with suppress(Error, ScriptError):
        return bool(await (await tab.frames())[0].run(SAVE_PDF))
    return False


def _is_pdf(headers: list[dict[str, str]]) -> bool:
    return any(h["name"].lower() == "content-type" and "application/pdf" in h["value"].lower() for h in headers)


async def _is_tab(cdp: CDPSession, frame: str) -> bool:
    targets = (await cdp.send("Target.getTargets"))["targetInfos"]
    return any(target["targetId"] == frame and target["type"] == "page" for target in targets)


def _as_attachment(headers: list[dict[str, str]]) -> list[dict[str, str]]:
    given = next((h["value"] for h in headers if h["name"].lower() == "content-disposition"), "")
    value = "attachment; " + re.sub(r"^\s*(inline|attachment)\s*;?", "", given, flags=re.IGNORECASE)
    others = [header for header in headers if header["name"].lower() != "content-disposition"]
    return [*others, {"name": "Content-Disposition", "value": value}]
