"""One run as the window knows it: what the store held when it was opened, and every event since."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from browser.protocol.errand import Receipt
from browser.protocol.events import (
    STORED,
    Answered,
    Approval,
    Cost,
    Event,
    Finished,
    Notice,
    Progress,
    Question,
    Rejected,
    Started,
    Step,
)
from browser.protocol.records import Commit
from desktop.bookings.booking import Booking
from desktop.bookings.bookings import Bookings
from desktop.language.formats import translated
from desktop.store.database import StoreError
from desktop.store.store import Run
from desktop.ui.kit import explain, in_background
from desktop.ui.services import Services
from desktop.vault.details import People
from policies.answers import latest
from policies.deal import Entry


class _Stored(NamedTuple):
    run: Run | None
    events: list[Event]
    answers: tuple[Entry, ...]
    commits: list[Commit]
    bookings: list[Booking]
    saved: People


def _read(services: Services, run: str, after: int) -> _Stored:
    store, bookings = services.store, []
    journal = store.journal(run)
    events, state = journal.read(*STORED, after=after), journal.state
    # On a full disk the run must still open, so that it can be deleted.
    with suppress(StoreError):
        bookings = Bookings(store).of_run(run)
    saved = services.vault.people.ordinary() if bookings else {}
    return _Stored(store.run(run), events, latest(state.entered), state.sent_for_latest_wish, bookings, saved)


class ShownRun(QObject):
    added = Signal(object)
    """Each stored event, once and in order."""
    changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject, services: Services, run: str) -> None:
        super().__init__(parent)
        self._services, self.run = services, run
        self.stored: Run | None = None
        self.asks: dict[int, Approval | Question] = {}
        self.finished: Finished | None = None
        self.receipts: list[Receipt] = []
        self.booking: Booking | None = None
        """The last that the run touched."""
        self.saved: People = {}
        self.answers: tuple[Entry, ...] = ()
        self.commits: list[Commit] = []
        self.alarm: Notice | None = None
        self.progress: Progress | None = None
        self.step: Step | None = None
        self.picture: str | None = None
        self.cost_usd, self.uses_model = 0.0, False
        self._seq, self._reading, self._stale = 0, False, False
        self._arrived: list[Event] = []
        services.happened.connect(self._hear)
        services.bookings_changed.connect(self._load)
        services.live_changed.connect(self._follow_live)
        self._load()

    @property
    def live(self) -> bool:
        return self.run in self._services.live

    @property
    def state(self) -> str:
        if self.live:
            return self._services.live[self.run].activity
        if self.booking and any(
            each.has_note("done") and each.ending == self.finished for each in self.booking.attempts
        ):
            return "done"
        return self.finished.status if self.finished else self.stored.status if self.stored else "queued"

    @property
    def ask(self) -> Approval | Question | None:
        """The oldest one that can still be answered from here."""
        answerable = self.live or self.state in ("waiting", "interrupted")
        return next(iter(self.asks.values()), None) if answerable else None

    def _follow_live(self) -> None:
        """Until a read is back, a run that has just ended would look as if it were running somewhere else."""
        if not self._reading:
            self.changed.emit()

    def _load(self) -> None:
        self._stale = self._reading
        if not self._reading:
            self._reading = True
            services, run, after = self._services, self.run, self._seq
            in_background(self, lambda: _read(services, run, after), self._loaded, self._failed)

    def _loaded(self, found: _Stored) -> None:
        self.stored, self.answers, self.commits = found.run, found.answers, found.commits
        self.booking, self.saved = next(reversed(found.bookings), None), found.saved
        self._catch_up(found.events)
        if self._stale:
            self._load()

    def _failed(self, error: Exception) -> None:
        self.refused.emit(explain(error))
        self._catch_up([])

    def _catch_up(self, stored: list[Event]) -> None:
        arrived, self._arrived, self._reading = self._arrived, [], False
        for event in (*stored, *arrived):
            self._take(event)
        self.changed.emit()

    def _hear(self, event: Event) -> None:
        if event.run != self.run:
            return
        if isinstance(event, Rejected):
            self.refused.emit(translated(event.reason))
        elif isinstance(event, STORED):
            # A late answer is journalled before the run starts again, so only a start or an end needs a new read.
            if isinstance(event, Started | Finished):
                self._load()
            if self._reading:
                self._arrived.append(event)
            else:
                self._take(event)
                self.changed.emit()

    def _take(self, event: Event) -> None:
        # An ending that the disk had no room for has no number.
        if 0 < event.seq <= self._seq:
            return
        self._seq = max(self._seq, event.seq)
        match event:
            case Started():
                self.finished, self.uses_model = None, event.uses_model
            case Step():
                self.step, self.picture = event, event.picture or self.picture
            case Approval() | Question():
                self.asks[event.approval] = event
            case Answered():
                self.asks.pop(event.approval, None)
            case Notice(kind="hidden_text"):
                self.alarm = event
            case Cost():
                self.cost_usd = event.cost_usd
            case Progress():
                self.progress = event
            case Finished():
                self.finished = event
                self.receipts += [event.receipt] if event.receipt else []
        self.added.emit(event)
