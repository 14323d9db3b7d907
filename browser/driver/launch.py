"""Starts Chromium: one process and one fresh context a run."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from playwright.async_api import Browser, BrowserContext, CDPSession, Error, Page

from browser.driver import processes, snap
from browser.driver.beats import ends
from browser.driver.frames import Script
from browser.driver.installed import MISSING, NO_SANDBOX, WILL_NOT_START, find_browsers, has_display, system_environment
from browser.driver.processes import Processes, start_driver
from browser.driver.proxies import as_chromium_reads_them
from browser.driver.window import Windows, on_x11
from browser.protocol.failures import RunError
from policies.geometry import HEIGHT, WIDTH
from policies.messages import message

log = logging.getLogger(__name__)
TIMERS = Script(__file__, "timers.js")
POP_UPS = Script(__file__, "pop_ups.js")
MADE_PDFS = Script(__file__, "made_pdfs.js")
GONE = message("The browser closed unexpectedly. Everything done so far is saved, and you can go on with the errand.")
FROZE = message(
    "The browser stopped answering, so Handrail closed it. "
    "Everything done so far is saved, and you can go on with the errand."
)
SILENCE = 30.0
"""Seconds for which the browser itself may say nothing. It answers whatever holds its pages."""
PULSE = 2.0
SANDBOX_FAILED = ("sandboxing failed", "No usable sandbox", "SUID sandbox helper", "Failed to move to new namespace")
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
    executable: Path = Path()
    passed_over: tuple[Path, ...] = ()
    """The browsers that were tried first, and would not start."""
    shared: Path | None = None
    """Set if this is the only folder in which the browser can reach our files."""
    frozen: asyncio.Event = field(default_factory=asyncio.Event)
    """Setting it has the browser killed."""

    @property
    def headed(self) -> bool:
        return self.windows is not None

    @property
    def alive(self) -> bool:
        return self.browser.is_connected()

    @property
    def why_gone(self) -> str:
        return FROZE if self.frozen.is_set() else GONE

    def readable(self, paths: Sequence[Path]) -> Sequence[Path]:
        return snap.copied(paths, self.shared) if self.shared else paths

    async def new_page(self) -> Page:
        return await (self.windows or self.context).new_page()


@asynccontextmanager
async def launch(headed: bool | None = None) -> AsyncIterator[Chromium]:
    """The first of the computer's browsers that starts."""
    headed = has_display() if headed is None else headed
    failures: dict[Path, Exception] = {}
    async with AsyncExitStack() as stack:
        for executable in find_browsers():
            try:
                chromium = await stack.enter_async_context(_running(executable, headed))
            except (Error, OSError) as error:
                log.warning("A browser would not start", exc_info=error)
                failures[executable] = error
            else:
                yield replace(chromium, executable=executable, passed_over=tuple(failures))
                return
    if not failures:
        raise RunError(MISSING)
    lacks_sandbox = any(mark in str(error) for error in failures.values() for mark in SANDBOX_FAILED)
    raise RunError(NO_SANDBOX if lacks_sandbox else WILL_NOT_START) from next(iter(failures.values()))


@asynccontextmanager
async def _running(executable: Path, headed: bool) -> AsyncIterator[Chromium]:
    async with AsyncExitStack() as stack:
        shared = stack.enter_context(snap.shared_folder()) if snap.is_snap(executable) else None
        running = await stack.enter_async_context(start_driver())
        starting = running.playwright.chromium.launch(
            executable_path=executable,
            headless=not headed,
            # Chromium has no sandbox for root.
            chromium_sandbox=not (hasattr(os, "geteuid") and os.geteuid() == 0),
            args=SWITCHES + (X11 if headed and on_x11() else ()),
            env={**as_chromium_reads_them(system_environment()), **(snap.OWN_TMP if shared else {})},
            downloads_path=shared,
            handle_sigint=False,
        )
        browser = await running.within(processes.STARTING, starting)
        stack.push_async_callback(_close, browser, running)
        chromium = await running.within(processes.STARTING, _fresh_context(browser, headed))
        stack.callback(asyncio.create_task(_kill_when_frozen(chromium, running)).cancel)
        yield replace(chromium, shared=shared)


async def _close(browser: Browser, running: Processes) -> None:
    # Playwright raises a bare Exception once its driver has died.
    with suppress(Exception):
        await running.within(processes.CLOSING, browser.close())


async def _kill_when_frozen(chromium: Chromium, running: Processes) -> None:
    while not chromium.frozen.is_set():
        await asyncio.sleep(PULSE)
        if not await ends(chromium.cdp.send("Browser.getVersion"), SILENCE):
            chromium.frozen.set()
    running.kill_browser()
    # The driver tells of that, unless it is what froze.
    with suppress(Exception):
        await running.within(PULSE, chromium.cdp.send("Browser.getVersion"))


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
        await windows.open()
    return Chromium(browser, context, cdp, windows)
