"""Opening an address, and going back, forward or reloading."""

import asyncio
from contextlib import suppress

from playwright.async_api import Error

from browser.driver.frames import Script, ScriptError
from browser.driver.tab import Tab
from browser.driver.tabs import Tabs
from browser.driver.traffic import OPENING
from browser.driver.unreachable import ABORTED, unreachable
from browser.protocol.failures import ActionError
from policies.words.vocabulary import says

OPENING_WORDS = Script(__file__, "opening_words.js")
ERROR_PAGE_MS = 2000

IN_A_QUEUE = "This is a waiting room, and loading it again could lose the place in the queue. Wait instead."
RESENDS = "This page is the answer to a form, and reloading it would send the form again. Open an address instead."


async def navigate(tabs: Tabs, url: str) -> str:
    if not tabs.all:
        await tabs.open()
    if url in ("reload", tabs.active.url) and await _is_queue(tabs.active):
        raise ActionError(IN_A_QUEUE)
    if url == "reload":
        return await _reload(tabs)
    if url in ("back", "forward"):
        return await _travel(tabs, url)
    return await _open(tabs, url)


async def _open(tabs: Tabs, url: str) -> str:
    cdp = tabs.active.cdp
    try:
        async with asyncio.timeout(OPENING):
            result = await cdp.send("Page.navigate", {"url": url})
    except TimeoutError:
        await cdp.send("Page.stopLoading")
        raise ActionError(unreachable("TIMED_OUT", url)) from None
    error = result.get("errorText")
    if result.get("isDownload"):
        tabs.traffic.expect("tab", 1)
        return "That address is a file."
    if error == ABORTED:
        # An address that was stopped for a question is opened after the yes.
        return ""
    if error:
        await _error_page(tabs.active)
        tabs.news.withdraw(words := unreachable(error, url))
        raise ActionError(words)
    return ""


async def _error_page(tab: Tab) -> None:
    """The failure is told before its page is there, and until then the tab takes no command."""
    with suppress(Error):
        await tab.page.wait_for_url(lambda url: url.startswith("chrome-error:"), timeout=ERROR_PAGE_MS)


async def _is_queue(tab: Tab) -> bool:
    with suppress(Error, ScriptError):
        return says(await (await tab.frames())[0].run(OPENING_WORDS), "queue")
    return False


async def _reload(tabs: Tabs) -> str:
    tab = tabs.active
    if tabs.traffic.posted(tab.page):
        raise ActionError(RESENDS)
    tabs.traffic.expect(tab.page, 1)
    await tab.cdp.send("Page.reload")
    return ""


async def _travel(tabs: Tabs, way: str) -> str:
    tab = tabs.active
    history = await tab.cdp.send("Page.getNavigationHistory")
    index = history["currentIndex"] + (1 if way == "forward" else -1)
    if not 0 <= index < len(history["entries"]) or history["entries"][index]["url"] == "about:blank":
        raise ActionError(f"There is no page to go {way} to.")
    tabs.traffic.expect(tab.page, 1)
    await tab.cdp.send("Page.navigateToHistoryEntry", {"entryId": history["entries"][index]["id"]})
    return ""
