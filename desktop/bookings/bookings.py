"""Finding the person's bookings. No question but a search costs more as the history grows."""

from datetime import datetime
from typing import Any

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from browser.protocol.failures import RunError
from desktop.bookings.booking import Booking, fold
from desktop.bookings.index import Index, searchable, stamp
from desktop.bookings.reminders import Reminder, end_of, untold
from desktop.store.bookings import AttemptRow, BookingNote, BookingRow
from desktop.store.store import Store
from policies.messages import message
from policies.moments import parsed

GONE = message("That booking is no longer in Handrail.")
_IDS, _UNTIL, _STARTS = select(BookingRow.id), col(BookingRow.until), col(BookingRow.starts)


class Bookings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, id: str) -> Booking | None:
        return next(iter(self._folded(_IDS.where(BookingRow.id == id))), None)

    def require(self, id: str) -> Booking:
        if (booking := self.get(id)) is None:
            raise RunError(GONE)
        return booking

    def of_run(self, run: str) -> list[Booking]:
        return self._folded(select(AttemptRow.booking).where(AttemptRow.run == run).order_by(col(AttemptRow.place)))

    def ahead(self, now: datetime, sought: str = "", limit: int | None = None) -> list[Booking]:
        """Those that need the person, and then the others, each soonest first. `limit` counts for each of the two."""
        query = _IDS.where(stamp(now) < _UNTIL, *_matching(sought)).order_by(_UNTIL, _STARTS).limit(limit)
        needing, others = (self._folded(query.where(BookingRow.needs_person == needs)) for needs in (True, False))
        return [*sorted(needing, key=lambda booking: _urgency(booking) or now), *others]

    def behind(self, now: datetime, sought: str = "", limit: int | None = None) -> list[Booking]:
        """The past, the cancelled and those with no date, latest first."""
        query = _IDS.where(stamp(now) >= _UNTIL, *_matching(sought))
        return self._folded(query.order_by(_UNTIL.desc(), _STARTS.desc()).limit(limit))

    def take_reminders(self, now: datetime) -> list[tuple[Booking, Reminder]]:
        """Each is given once. One whose moment passed while Handrail was closed is dropped."""
        taken = []
        for booking in self._folded(_IDS.where(col(BookingRow.remind_at) <= stamp(now))):
            first = booking.attempts[0]
            for reminder in (each for each in untold(booking) if each.due <= now):
                note = BookingNote(attempt=first.place, note="reminded", reminder=reminder.key)
                self._store.journal(first.run.id).write(note)
                taken += [(booking, reminder)] if now < end_of(reminder.moment) else []
        return taken

    def delete_runs(self, *runs: str) -> None:
        if any(map(self._store.is_live, runs)):
            raise RunError(message("That errand is still running. Stop it first."))
        for run in runs:
            self._delete_run(run)

    def _delete_run(self, run: str) -> None:
        """A booking that the run made or changed leaves the list with it, or it would be shown as it no longer is."""
        index = Index(self._store)
        with self._store.session() as session:
            ids = session.exec(select(AttemptRow.booking).where(AttemptRow.run == run)).all()
            bookings = list(filter(None, (index.booking(session, id) for id in ids)))
        self._store.delete_run(run)
        for booking in bookings:
            without = fold(booking.id, (attempt for attempt in booking.attempts if attempt.run.id != run))
            with self._store.session(write=True) as session:
                if without is None or without.latest is not booking.latest:
                    index.forget(session, booking.id)
                else:
                    Index(self._store).describe(session, booking.id)
            self._store.forget_deleted()

    def _folded(self, ids: SelectOfScalar[str]) -> list[Booking]:
        Index(self._store).catch_up()
        index = Index(self._store)
        with self._store.session() as session:
            return list(filter(None, (index.booking(session, id) for id in dict.fromkeys(session.exec(ids)))))


def _urgency(booking: Booking) -> datetime | None:
    moment = (parsed(booking.awaited.facts.due) if booking.awaited else None) or booking.starts
    return end_of(moment) if moment else None


def _matching(sought: str) -> list[Any]:
    return [col(BookingRow.words).contains(searchable(word) or word, autoescape=True) for word in sought.split()]
