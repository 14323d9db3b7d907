"""Keeps what an unfinished try left in a basket from being bought with the next one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from browser.guard.door import Door
from browser.protocol.errand import Ending
from browser.protocol.events import Notice
from browser.protocol.failures import ActionError
from browser.protocol.records import Commit, Visited
from browser.protocol.run_state import RunState
from browser.routines.replay import Replay
from browser.routines.routine import Routine, RoutineError, Step
from browser.routines.signing_in import signed_in
from desktop.runs.job import Job
from desktop.store.database import StoreError, plain_failures
from desktop.store.files import write_whole
from desktop.store.routines import Routines, read
from desktop.store.store import Run, Store
from policies.fence import site_of
from policies.messages import message_template

WARNING = message_template(
    "An earlier try stopped half-way, and may have left something in your basket on {site}. Check the total."
)
RUNS_LOOKED_AT = 200


class Basket:
    """Each unfinished try leaves a file that names its site, since the site's basket outlives a crash."""

    def __init__(self, job: Job, routine: Routine) -> None:
        self._job, self._routine, self._site = job, routine, site_of(routine.start)
        self._mark = Routines(job.store).path(routine.name).with_suffix(".unfinished")
        self._fills_a_basket = any(map(_may_add, routine.steps[:-1]))
        self._went_through = False

    async def begin(self, door: Door, replay: Replay) -> None:
        """Call on the routine's first page."""
        if not self._fills_a_basket:
            return
        store = self._job.store
        if marks_on(store, self._site) or (not self._went_through and left_by_claude(store, self._site, self._job.run)):
            if await self._belongs_to_an_account(door):
                self._warn()
            else:
                await self._become_a_new_visitor(door)
                await replay.open()
        with plain_failures(store.home):
            write_whole(self._mark, self._site.encode())

    async def abandon(self, door: Door) -> None:
        """So that the next errand there does not find what a rehearsal put in it."""
        if self._fills_a_basket and not self._job.granting.about_the_basket:
            with suppress(ActionError):
                # A checkout often leaves out the link to sign out.
                await door.open(self._routine.start)
                if not await self._belongs_to_an_account(door):
                    await self._become_a_new_visitor(door)
                    self._mark.unlink(missing_ok=True)

    async def _belongs_to_an_account(self, door: Door) -> bool:
        by_hand = self._site in self._job.store.settings().signed_in_by_hand
        return by_hand or bool(await self._job.vault.accounts(self._site)) or await signed_in(door)

    def start_over(self, place: int) -> None:
        """The steps before `place` are about to be done a second time."""
        if any(map(_may_add, self._routine.steps[:place])):
            self._warn()

    def finish(self, replay: Replay, ending: Ending) -> None:
        """A routine that knows no confirmation can do no better than an answer that is not an error."""
        outcome = replay.outcome
        taken = outcome.commits and not (outcome.refused or outcome.in_doubt or self._routine.confirmation)
        if not self._fills_a_basket or not (ending.status in ("done", "pending") or taken):
            return
        bought = any(map(_empties_a_basket, outcome.commits))
        for mark in marks_on(self._job.store, self._site) if bought else [self._mark]:
            mark.unlink(missing_ok=True)
        self._went_through, self._job.granting.about_the_basket = True, None

    def _warn(self) -> None:
        self._job.granting.about_the_basket = words = WARNING(site=self._site)
        self._job.needs.journal.write(Notice(kind="basket", text=words))

    async def _become_a_new_visitor(self, door: Door) -> None:
        address = urlsplit(self._routine.start)
        stored = {"origin": f"{address.scheme}://{address.netloc}", "storageTypes": "local_storage,indexeddb"}
        with door.tabs.plainly():
            await door.tabs.chromium.context.clear_cookies(domain=re.compile(rf"(^|\.){re.escape(self._site)}$"))
            await door.tabs.active.cdp.send("Storage.clearDataForOrigin", stored)


def marks_on(store: Store, site: str) -> list[Path]:
    """The unfinished tries of every routine on the site, since they share its basket."""
    found = []
    for mark in Routines(store).folder.glob("*.unfinished"):
        with suppress(FileNotFoundError, RoutineError):
            # Version 0.1.0 left the file empty.
            if (mark.read_bytes().decode() or site_of(read(mark.with_suffix(".json")).start)) == site:
                found.append(mark)
    return found


def left_by_claude(store: Store, site: str, but: str) -> bool:
    """Whether an errand of Claude's has stopped half-way there since something was last bought."""
    for run, state in _runs_at(store, site, but):
        if run.status in ("done", "pending"):
            if any(map(_empties_a_basket, state.commits.all)):
                return False
        elif run.errand.kind in ("agent", "assistant") and state.last_acted:
            return True
    return False


def _runs_at(store: Store, site: str, but: str) -> Iterator[tuple[Run, RunState]]:
    """Newest first. A damaged run is passed over, since it cannot say where it was."""
    for run in store.runs(limit=RUNS_LOOKED_AT):
        journal = store.journal(run.id)
        with suppress(StoreError):
            if run.id != but and any(site_of(visit.url) == site for visit in journal.read(Visited)):
                yield run, journal.state


def _may_add(step: Step) -> bool:
    presses = step.do in ("click", "by_hand") or (step.do == "key" and step.value in ("Enter", "Return"))
    return presses and not step.optional


def _empties_a_basket(commit: Commit) -> bool:
    return commit.state != "not_sent" and commit.deal.kind in ("pay", "book")
