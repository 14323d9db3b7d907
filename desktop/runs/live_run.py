"""One run that this process owns, from the queue to its `finished` event."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager, suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import TYPE_CHECKING

from browser.protocol.errand import ASSISTANT, Ending, Errand
from browser.protocol.events import Activity, Event, Finished, Notice, Started, State
from browser.protocol.failures import ActionError, Declined, LimitError, RunError
from browser.protocol.needs import Mail, Needs
from desktop.runs import kinds
from desktop.runs.asking import Asking
from desktop.runs.commands import CommandError
from desktop.runs.granting import Granting
from desktop.runs.job import Job
from desktop.runs.partners_errand import EmptyVault
from desktop.runs.seat import LEFT, Seat
from desktop.store.database import plain_failures
from desktop.store.store import Store
from desktop.system.awake import awake
from desktop.vault.vault import KeyringVault
from policies.messages import joined, message

if TYPE_CHECKING:
    from browser.guard.door import Door

log = logging.getLogger(__name__)
STOPPED = Ending(status="stopped", summary=message("You stopped the errand."))
SAID_NO = Ending(status="stopped", summary=message("You said no, so the errand ended."))
PARKED = Ending(
    status="waiting", summary=message("The errand is waiting for your answer, and will go on once you give it.")
)
CLOSED = Ending(
    status="waiting", summary=message("Handrail was closed before the errand ended. You can go on with it.")
)
PAGE_LOST = message("A page crashed or froze, so Handrail closed it. Anything entered there is lost.")
BROKEN = message(
    "Something went wrong inside Handrail. You can try to go on with the errand, or save a report for support."
)


class LiveRun:
    def __init__(
        self,
        run: str,
        errand: Errand,
        store: Store,
        vault: KeyringVault,
        emit: Callable[[Event], None],
        show: Callable[[bytes], None] | None,
    ) -> None:
        self.run, self._emit, self._show = run, emit, show
        self.journal = store.journal(run, emit)
        granting = Granting(store, run, errand)
        patience = store.settings().answer_minutes * 60
        self.person = Asking(
            self.journal, granting, patience, partial(self.end, PARKED), self._announce, self._in_their_hands
        )
        if errand.partner:
            needs = Needs(self.journal, self.person, vault if errand.shares else EmptyVault())
        else:
            needs = Needs(self.journal, self.person, vault, _mail(vault))
        seat = Seat(partial(self.end, Ending(status="stopped", summary=LEFT)))
        self.job = Job(
            run, errand, needs, store, vault, granting, self._worked_seconds, self._opened, self._attended, seat
        )
        self._began: float | None = None
        self._ending: Ending | None = None
        self._working: asyncio.Task[Ending] | None = None
        self._announced: Activity | None = None
        self._steering = asyncio.Lock()
        self._side_tasks: set[asyncio.Task[None]] = set()

    def begin(self, turn: AbstractAsyncContextManager[None]) -> None:
        """Starts the work once `turn` is entered."""
        errand = self.job.errand
        self.journal.write(
            Started(task=errand.task, uses_model=errand.kind == "agent", by_assistant=errand.outsider == ASSISTANT)
        )
        self._working = asyncio.create_task(self._work(turn))

    def end(self, ending: Ending) -> None:
        """Only the first call counts, so that a second Stop cannot cut the browser's closing short."""
        if self._ending is None and self._working:
            self._ending = ending
            self._working.cancel()

    async def outcome(self) -> Event:
        """Waits for the work to end, and journals how it did. Front ends have not been told yet."""
        assert self._working
        await asyncio.wait([self._working])
        for task in self._side_tasks:
            task.cancel()
        await asyncio.gather(*self._side_tasks, return_exceptions=True)
        ending = (self._ending or CLOSED) if self._working.cancelled() else self._result(self._working)
        finished = Finished(run=self.run, at=datetime.now(UTC), cost_usd=0, **dict(ending))
        try:
            ending = self._after_a_no(ending)
            cost = self.journal.state.cost_usd
            summary = ending.summary if ending.status in ("done", "pending") else joined(ending.summary, self._sent())
            files, trouble = await self._deliver()
            table = self.journal.state.table
            told = {"status": ending.status, "summary": joined(summary, trouble) if trouble else summary}
            finished = finished.model_copy(
                update={"cost_usd": cost, "files": files, "table": table and table.table, **told}
            )
            stored: list[Event] = []
            self.job.store.journal(self.run, stored.append).write(finished)
            return stored[0]
        except RunError:
            log.exception("The end of run %s could not be stored", self.run)
            return finished

    def steer(self, work: Coroutine[None, None, None]) -> None:
        """Runs something beside the work, for no longer than the work lasts."""
        task = asyncio.create_task(work)
        self._side_tasks.add(task)
        task.add_done_callback(self._side_tasks.discard)

    def require_door(self) -> "Door":
        if self.job.current_door is None:
            raise CommandError(message("The browser is not open yet."))
        return self.job.current_door

    async def take_over(self, door: "Door", on: bool) -> None:
        async with self._steering:
            if on == (self.person.activity == "taken_over"):
                return
            try:
                if on:
                    self.person.hold("taken_over", True)
                    self.job.note_take_over(door)
                    await door.take_over()
                else:
                    await door.hand_back()
                    self.person.hold("taken_over", False)
            except ActionError as error:
                self.person.hold("taken_over", False)
                self.journal.write(Notice(kind="take_over", text=str(error)))
            except RunError as error:
                self.end(Ending(status="failed", summary=str(error)))

    async def view(self, show: Callable[[bytes], None] | None) -> None:
        self._show = show
        if self.job.current_door:
            # The live view is a courtesy. If the browser has gone, the run's next action says so.
            with suppress(ActionError, RunError):
                await self.job.current_door.watch(show)

    async def _work(self, turn: AbstractAsyncContextManager[None]) -> Ending:
        self._announce()
        async with turn, awake():
            self._began = time.monotonic()
            self._announce()
            return await kinds.work(self.job)

    async def _opened(self, door: "Door") -> None:
        door.tabs.on_lost = lambda: self.journal.write(Notice(kind="page_lost", text=PAGE_LOST))
        # A person who shows an errand may close the browser when they have finished.
        if self.job.errand.kind != "show":
            door.tabs.on_gone = lambda words: self.end(Ending(status="failed", summary=words))
        if self._show:
            await self.view(self._show)

    def _result(self, work: asyncio.Task[Ending]) -> Ending:
        try:
            return work.result()
        except Declined:
            return SAID_NO
        except RunError as error:
            log.info("Run %s ended early: %s", self.run, type(error.__cause__ or error).__name__)
            return Ending(status="stopped" if isinstance(error, LimitError) else "failed", summary=str(error))
        except Exception:
            log.exception("Run %s broke", self.run)
            return self._ending or Ending(status="failed", summary=BROKEN)

    async def _deliver(self) -> tuple[tuple[str, ...], str]:
        errand = self.job.errand
        if errand.rehearsal or not (self.journal.state.table or self.journal.downloads.is_dir()):
            return (), ""
        from desktop.papers.delivery import deliver

        folder = errand.save_to or self.job.store.settings().files_folder
        with plain_failures(self.job.store.home):
            return await asyncio.to_thread(deliver, self.journal, folder, errand.task, date.today())

    def _after_a_no(self, ending: Ending) -> Ending:
        """An errand that the person turned down has not failed. A sheet accounts for its rows itself."""
        if ending.status not in ("failed", "unconfirmed") or self.job.errand.kind == "sheet":
            return ending
        if not self.journal.state.standing_no:
            return ending
        reason = ending.summary if ending.status == "failed" else ""
        return ending.model_copy(update={"status": "stopped", "summary": joined(SAID_NO.summary, reason)})

    def _sent(self) -> str:
        """The person must never be left wondering. What an earlier request of theirs sent is not this one's."""
        state = self.journal.state
        commits = state.sent_for_latest_wish
        if not commits and state.commits.taken_over_at > state.replied_at:
            return message("Handrail itself booked, paid and sent nothing.")
        if not commits and (self.job.errand.follows or state.commits.maybe_sent):
            return message("Nothing was changed, cancelled or paid this time.")
        if not commits:
            return message("Nothing was booked, paid or sent.")
        unsure = [commit for commit in commits if commit.state == "sending"]
        deal = (unsure or commits)[-1].deal
        what = message("“{label}”", label=deal.label) if deal.label else message("Something")
        if unsure:
            return message(
                "{what} may have been sent to {site}. Check there before you try again.", what=what, site=deal.site
            )
        return message("{what} was sent to {site}.", what=what, site=deal.site)

    def _in_their_hands(self) -> bool:
        return self.job.current_door is not None and self.job.current_door.tabs.taken_over

    def _attended(self) -> bool:
        return self.person.is_there and (self._show is not None or not self.job.errand.schedule)

    def _worked_seconds(self) -> float:
        return time.monotonic() - self._began - self.person.waited_seconds if self._began else 0

    def _announce(self) -> None:
        activity = self.person.activity if self._began else "queued"
        if activity != self._announced and self._ending is None:
            self._announced = activity
            self.job.seat.changed.set()
            self._emit(State(run=self.run, activity=activity))


def _mail(vault: KeyringVault) -> Mail | None:
    if not vault.mailboxes.all():
        return None
    from desktop.away.recent_mail import RecentMail

    return RecentMail(vault)
