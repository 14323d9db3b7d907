"""Finds a Chromium and starts it, one process and one fresh context a run."""

import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import BrowserContext, CDPSession, Error, async_playwright

from browser.protocol.failures import RunError
from policies.geometry import HEIGHT, WIDTH

COMMANDS = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge")
MISSING = "Handrail found no Chrome, Edge or Chromium on this computer. Install one, then try again."


@dataclass(frozen=True)
class Chromium:
    context: BrowserContext
    cdp: CDPSession
    """The browser-level session. Never detach it: Chromium would send the requests that it has paused."""
    headed: bool


def find_browser() -> Path | None:
    if chosen := os.environ.get("HANDRAIL_BROWSER"):
        return Path(found) if (found := shutil.which(chosen)) else None
    return next((Path(found) for name in COMMANDS if (found := shutil.which(name))), None)


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


@asynccontextmanager
async def launch(headed: bool | None = None) -> AsyncIterator[Chromium]:
    executable = find_browser()
    if executable is None:
        raise RunError(MISSING)
    headed = has_display() if headed is None else headed
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(
                executable_path=executable, headless=not headed, chromium_sandbox=not root
            )
        except Error as error:
            raise RunError("The browser would not start. Restart the computer, or install Chrome again.") from error
        try:
            context = await browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=1)
            yield Chromium(context, await browser.new_browser_cdp_session(), headed)
        finally:
            with suppress(Error):
                await browser.close()
