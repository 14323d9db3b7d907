"""Starts Chromium: one process and one fresh context a run."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from playwright.async_api import Browser, BrowserContext, CDPSession, Error, Page, async_playwright

from browser.driver.frames import Script
from browser.driver.installed import MISSING, find_browser, has_display, system_environment
from browser.driver.window import Windows, on_x11
from browser.protocol.failures import RunError
from policies.geometry import HEIGHT, WIDTH
from policies.messages import message

TIMERS = Script(__file__, "timers.js")
POP_UPS = Script(__file__, "pop_ups.js")
MADE_PDFS = Script(__file__, "made_pdfs.js")
WILL_NOT_START = message("The browser would not start. Restart the computer, or install Chrome again.")
PLAYWRIGHTS_OWN = "CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies"
"""Chromium reads only the last list of features, so ours repeats Playwright's."""
NO_PRELOADING = (
    "PrefetchSchedulerTesting:kPrefetchSchedulerTestingActiveSetSizeLimitForBase/0"
    "/kPrefetchSchedulerTestingActiveSetSizeLimitForBurst/0"
)
"""A page's speculation rules fetch pages past the wire. No switch turns them off, but this gives them no turn."""
SWITCHES = (
    "--disable-lcd-text",  # Coloured fringes would count as ink.
    "--disable-smooth-scrolling",
    f"--enable-features={PLAYWRIGHTS_OWN},{NO_PRELOADING}",
)
X11 = ("--ozone-platform=x11",)
"""Wayland lets no program put its window away and bring it back, so there the browser goes through XWayland."""


@dataclass(frozen=True)
class Chromium:
    browser: Browser
    context: BrowserContext
    cdp: CDPSession
    """The browser-level session. Never detach it: Chromium would send the requests that it has paused."""
    windows: Windows | None
    """None when it runs headless."""

    @property
    def headed(self) -> bool:
        return self.windows is not None

    @property
    def alive(self) -> bool:
        return self.browser.is_connected()

    async def new_page(self) -> Page:
        return await (self.windows or self.context).new_page()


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
                executable_path=executable,
                headless=not headed,
                chromium_sandbox=not root,
                args=SWITCHES + (X11 if headed and on_x11() else ()),
                env={**system_environment()},
                handle_sigint=False,
            )
        except Error as error:
            raise RunError(WILL_NOT_START) from error
        try:
            yield await _fresh_context(browser, headed)
        finally:
            # Playwright raises a bare Exception once its driver has died.
            with suppress(Exception):
                await browser.close()


async def _fresh_context(browser: Browser, headed: bool) -> Chromium:
    if headed:
        context = await browser.new_context(no_viewport=True)
        await context.add_init_script(POP_UPS.source)
    else:
        context = await browser.new_context(viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=1)
    await context.add_init_script(TIMERS.source)
    await context.add_init_script(MADE_PDFS.source)
    cdp = await browser.new_browser_cdp_session()
    windows = Windows(context, cdp) if headed else None
    if windows:
        try:
            await windows.open()
        except Error as error:
            raise RunError(WILL_NOT_START) from error
    return Chromium(browser, context, cdp, windows)
