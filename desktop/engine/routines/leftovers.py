"""Keeps what an unfinished try left in a basket from being bought with the next one."""

from urllib.parse import urlsplit

from browser.guard.door import Door
from browser.protocol.events import Notice
from browser.routines.replay import Replay
from browser.routines.routine import Routine
from browser.routines.signing_in import signed_in
from desktop.engine.job import Job
from desktop.store.database import plain_failures
from desktop.store.routines import Routines
from policies.fence import site_of

WARNING = "An earlier try stopped half-way, and may have left something in your basket on {site}. Check the total."


class Leftovers:
    """The mark is a file, since the site's session outlives a crash."""

    def __init__(self, job: Job, routine: Routine) -> None:
        self._job, self._routine = job, routine
        self._mark = Routines(job.store).path(routine.name).with_suffix(".unfinished")
        self._fills_a_basket = any(step.do == "click" and not step.optional for step in routine.steps[:-1])

    async def begin(self, door: Door, replay: Replay) -> None:
        """Call on the routine's first page."""
        if not self._fills_a_basket:
            return
        if self._mark.exists():
            site = site_of(self._routine.start)
            if await self._job.vault.accounts(site) or await signed_in(door):
                self._job.needs.journal.write(Notice(kind="basket", text=WARNING.format(site=site)))
            else:
                await self._become_a_new_visitor(door)
                await replay.open()
        with plain_failures(self._job.store.home):
            self._mark.touch()

    def finish(self) -> None:
        self._mark.unlink(missing_ok=True)

    async def _become_a_new_visitor(self, door: Door) -> None:
        address = urlsplit(self._routine.start)
        stored = {"origin": f"{address.scheme}://{address.netloc}", "storageTypes": "local_storage,indexeddb"}
        with door.tabs.plainly():
            await door.tabs.chromium.context.clear_cookies()
            await door.tabs.active.cdp.send("Storage.clearDataForOrigin", stored)
