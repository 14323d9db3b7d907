"""The mails and the calls that start a schedule's errand. Each is kept until it has its run, and known ever after."""

import time
from datetime import UTC, datetime
from typing import Literal

from sqlmodel import Field, Session, SQLModel, col, func, select, text, update

from desktop.store.schedules import Firing, ScheduleRow, Skip
from desktop.store.store import Store, new_run_id
from policies.schedule.floods import DAY_SECONDS, most_runs


class Arrival(SQLModel, table=True):
    schedule: str = Field(primary_key=True, foreign_key="schedule.id", ondelete="CASCADE")
    key: str = Field(primary_key=True)
    at: float = Field(default_factory=time.time)
    vouched: bool = True
    run: str | None = None
    """The id that its run has or will have. None if it was skipped."""
    body: bytes | None = None


class MailPlace(SQLModel, table=True):
    """How far a schedule has read in its folder."""

    __tablename__ = "mail_place"

    schedule: str = Field(primary_key=True, foreign_key="schedule.id", ondelete="CASCADE")
    since: float
    numbering: int
    """IMAP's UIDVALIDITY."""
    next: int


class Arrivals:
    def __init__(self, store: Store) -> None:
        self._store = store

    def refusal(self, arrival: Arrival) -> Literal["known", "flood"] | None:
        with self._store.session() as session:
            return _refusal(session, arrival)

    def add(self, arrival: Arrival, skip: Skip | None = None) -> Literal["known"] | Skip | None:
        """Says why it will start no run, if it will not."""
        with self._store.session(write=True) as session:
            if (why := _refusal(session, arrival) or skip) == "known" or not session.get(ScheduleRow, arrival.schedule):
                return "known"
            session.add(Arrival(**arrival.model_dump() | ({"body": None} if why else {"run": new_run_id()})))
            if why:
                _note_skip(session, arrival.schedule, why)
            return why

    def waiting(self, schedule: str) -> tuple[str, bool] | None:
        """The key of the next that has no run yet, and if it is vouched for. Those that have a run are emptied."""
        has_run = select(Firing.id).where(Firing.schedule == schedule, Firing.run == Arrival.run).exists()
        query = select(Arrival.key, Arrival.vouched, has_run).where(
            Arrival.schedule == schedule, col(Arrival.body).is_not(None)
        )
        with self._store.session() as session:
            found = session.exec(query.order_by(col(Arrival.vouched).desc(), col(Arrival.at), text("rowid"))).all()
        if begun := [key for key, _, has_begun in found if has_begun]:
            with self._store.session(write=True) as session:
                these = col(Arrival.schedule) == schedule, col(Arrival.key).in_(begun)
                session.exec(update(Arrival).where(*these).values(body=None))
        return next(((key, vouched) for key, vouched, has_begun in found if not has_begun), None)

    def get(self, schedule: str, key: str) -> Arrival | None:
        with self._store.session() as session:
            return session.get(Arrival, (schedule, key))

    def place(self, schedule: str) -> MailPlace | None:
        with self._store.session() as session:
            return session.get(MailPlace, schedule)

    def move(self, place: MailPlace) -> None:
        with self._store.session(write=True) as session:
            if session.get(ScheduleRow, place.schedule):
                session.merge(place)


def _refusal(session: Session, arrival: Arrival) -> Literal["known", "flood"] | None:
    if session.get(Arrival, (arrival.schedule, arrival.key)):
        return "known"
    alike = Arrival.schedule == arrival.schedule, Arrival.vouched == arrival.vouched, col(Arrival.run).is_not(None)
    today = session.exec(
        select(func.count()).where(*alike, col(Arrival.at).between(arrival.at - DAY_SECONDS, arrival.at))
    ).one()
    return "flood" if today >= most_runs(arrival.vouched) else None


def _note_skip(session: Session, schedule: str, why: Skip) -> None:
    last = session.exec(select(Firing).where(Firing.schedule == schedule).order_by(col(Firing.id).desc())).first()
    if last and last.skipped == why:
        last.times, last.due = last.times + 1, datetime.now(UTC)
    else:
        session.add(Firing(schedule=schedule, due=datetime.now(UTC), skipped=why))
