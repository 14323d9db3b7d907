"""Keeps the index of bookings in step with the journals, and folds the bookings that it points to."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from sqlmodel import Session, col, delete, select, update

from desktop.bookings.attempts import Attempt, attempts_of
from desktop.bookings.booking import Booking, fold
from desktop.bookings.matching import concerned
from desktop.bookings.reminders import end_of, untold
from desktop.store.bookings import AttemptRow, BookingRow
from desktop.store.database import StoreError
from desktop.store.store import Store
from desktop.store.tables import RunRow
from policies.moments import day_of
from policies.words.vocabulary import fold as folded

AT_A_TIME, MOST_CANDIDATES = 50, 60
UNDATED_STAYS = timedelta(days=30)
"""How long a booking with no date stays on top while it needs the person."""


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")


class Index:
    """It reads each run once, so make a new one for each question."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, list[Attempt]] = {}

    def booking(self, session: Session, id: str, before: datetime | None = None) -> Booking | None:
        attempts = self._attempts_in(session, id)
        return fold(id, (attempt for attempt in attempts if before is None or attempt.at < before))

    def catch_up(self) -> None:
        """Lists the runs whose journals have changed. Other writers get their turn between batches."""
        unlisted = select(RunRow.id).where(RunRow.listed_as == "").order_by(col(RunRow.started)).limit(AT_A_TIME)
        while True:
            with self._store.session() as session:
                if not session.exec(unlisted).first():
                    return
            with self._store.session(write=True) as session:
                self._read.clear()
                for run in session.exec(unlisted).all():
                    self._list(session, run)

    def forget(self, session: Session, booking: str) -> None:
        """Its runs become plain errands."""
        runs = session.exec(select(AttemptRow.run).where(AttemptRow.booking == booking)).all()
        session.exec(delete(BookingRow).where(col(BookingRow.id) == booking))
        self._mark(session, runs)

    def _list(self, session: Session, run: str) -> None:
        before = list(session.exec(select(AttemptRow.booking).where(AttemptRow.run == run)))
        session.exec(delete(AttemptRow).where(col(AttemptRow.run) == run))
        own: list[str] = []
        for attempt in self._attempts_of(run):
            if booking := self._find(session, attempt, own, before):
                session.add(AttemptRow(run=run, place=attempt.place, booking=booking))
                own.append(booking)
        for booking in dict.fromkeys(before + own):
            self.describe(session, booking)
        self._mark(session, [run])

    def _find(self, session: Session, attempt: Attempt, own: list[str], before: list[str]) -> str | None:
        """The booking that the attempt is about, which is a new one if it sent something and is about no other."""
        run, follows = attempt.run.id, attempt.run.errand.follows
        its_own = f"{run}-{attempt.place}" if attempt.place else run
        sent = bool(attempt.sent) or attempt.outcome != "nothing"

        def as_they_were(ids: Iterable[str]) -> list[Booking]:
            found = (self.booking(session, id, attempt.at) for id in dict.fromkeys(ids) if id != its_own)
            return list(filter(None, found))

        mine = as_they_were([*([follows.booking] if follows else []), *own])
        others = as_they_were([*before, *_candidates(session, attempt)]) if sent and not (follows and mine) else []
        if found := concerned(attempt, mine, others):
            return found.id
        if sent and not session.get(BookingRow, its_own):
            session.add(BookingRow(id=its_own, run=run))
            session.flush()
        return its_own if sent else None

    def describe(self, session: Session, id: str) -> None:
        """As it would stand if its live runs died now, since a crash writes no record."""
        attempts = self._attempts_in(session, id)
        for attempt in attempts:
            attempt.is_live = False
        if (booking := fold(id, attempts)) and (row := session.get(BookingRow, id)):
            row.sqlmodel_update(_columns(booking))
        else:
            self.forget(session, id)

    def _mark(self, session: Session, runs: Iterable[str]) -> None:
        for run in runs:
            booked = session.exec(select(AttemptRow.run).where(AttemptRow.run == run)).first()
            session.exec(
                update(RunRow).where(col(RunRow.id) == run).values(listed_as="booking" if booked else "errand")
            )

    def _attempts_in(self, session: Session, booking: str) -> list[Attempt]:
        parts = session.exec(select(AttemptRow.run, AttemptRow.place).where(AttemptRow.booking == booking)).all()
        return [attempt for run, place in parts for attempt in self._attempts_of(run) if attempt.place == place]

    def _attempts_of(self, id: str) -> list[Attempt]:
        if id not in self._read:
            self._read[id] = []
            # A damaged journal spoils no other booking, and its run stays among the errands.
            with suppress(StoreError):
                self._read[id] = attempts_of(self._store, run) if (run := self._store.run(id)) else []
        return self._read[id]


def _candidates(session: Session, attempt: Attempt) -> list[str]:
    facts = attempt.facts
    query = select(BookingRow.id).where(BookingRow.site == facts.site)
    if attempt.effect not in ("changed", "cancelled"):
        query = query.where(BookingRow.reference == (facts.reference or "?").casefold(), col(BookingRow.needs_person))
    return list(session.exec(query.order_by(col(BookingRow.until).desc()).limit(MOST_CANDIDATES)))


def _columns(booking: Booking) -> dict[str, object]:
    facts, starts, last = booking.facts, booking.starts, booking.attempts[-1].at
    if starts and booking.state != "cancelled":
        until = end_of(day_of(starts))
    else:
        until = last + UNDATED_STAYS if booking.needs_person else booking.latest.at
    receipts = [attempt.facts for attempt in booking.attempts]
    words = [facts.what, facts.business, facts.site, facts.place, *(each.reference for each in receipts)]
    words += [attempt.wish for attempt in booking.attempts]
    words += [entry.value for entry in facts.answers if entry.source != "vault"]
    return {
        "site": facts.site,
        "reference": (facts.reference or "").casefold(),
        "starts": facts.starts or "",
        "until": stamp(until),
        "needs_person": booking.needs_person,
        "remind_at": next((stamp(reminder.due) for reminder in untold(booking)), None),
        "words": searchable(" ".join(filter(None, words))),
    }


def searchable(words: str) -> str:
    """ "hb4821" finds "HB-4821", and "sao" finds "São"."""
    return folded(words).replace(" ", "")
