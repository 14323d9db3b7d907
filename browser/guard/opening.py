"""Starts a run's browser behind its door, and closes it with nothing left held."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from browser.driver.downloads import save_pdfs
from browser.driver.http_auth import answer_challenges
from browser.driver.launch import launch
from browser.driver.tabs import Tabs
from browser.guard.door import Door
from browser.protocol.errand import Errand
from browser.protocol.events import Notice
from browser.protocol.failures import RunError
from browser.protocol.needs import Needs


@asynccontextmanager
async def open_door(
    errand: Errand, needs: Needs, known_sites: frozenset[str] = frozenset(), headed: bool | None = None
) -> AsyncIterator[Door]:
    """`known_sites` are those that a look-alike might imitate."""
    async with launch(headed) as chromium, Tabs(chromium, needs.journal.downloads) as tabs:
        door = Door(tabs, errand, needs, known_sites)
        tabs.on_download_stopped = lambda words: needs.journal.write(Notice(kind="download", text=words))
        try:
            with tabs.plainly():
                answer_challenges(tabs, door.sign_ins.http_login)
                await door.wire.start()
                await save_pdfs(await chromium.browser.new_browser_cdp_session())
                await door.run_fence.begin()
                await tabs.open()
            yield door
        finally:
            await door.wire.close()
            with suppress(RunError):
                door.commits.end()
            await door.sign_ins.close()
