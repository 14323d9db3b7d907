"""Schedules, and the history of when each ran or was skipped."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal

from pydantic import AwareDatetime, NaiveDatetime, TypeAdapter
from sqlmodel import Field, SQLModel, col, delete, select, update

from browser.protocol.errand import Errand
from desktop.store.grants import add_grant, revoke_held_by
from desktop.store.store import Store
from policies.grants import Grant
from policies.plain import Worded
from policies.schedule.folders import Listing
from policies.schedule.pages import Seen
from policies.schedule.triggers import Trigger

Skip = Literal["missed", "asleep", "offline", "busy", "paused", "cap", "passed", "flood", "large"]
Hold = Literal["offline", "busy", "cap", "folder", "page", "connection", "flood"]
Pause = Literal["person", "failing", "attachment", "unreadable", "restless", "finished"]
Changes = Mapping[str, object]
"""New values for a schedule's fields."""

_LISTING = TypeAdapter[Listing](Listing)


def new_schedule_id() -> str:
    return secrets.token_hex(3)


class Schedule(Worded):
    id: str
    errand: Errand
    trigger: Trigger
    exact: bool = False
    """Timed to the minute."""
    catch_up: bool = True
    paused: Pause | None = None
    held: Hold | None = None
    """What it is waiting for just now."""
    detail: str = ""
    """More about why it is paused or held."""
    held_since: AwareDatetime | None = None
    open_run: str | None = None
    """Its latest run, until that has ended for good."""
    fired: Errand | None = None
    """What `open_run` was to do, kept so that a crash cannot lose it."""
    restarts: int = 0
    """How often `open_run` has been started again after a crash."""
    cursor: NaiveDatetime | None = None
    seen: Seen | None = None
    look_at: AwareDatetime | None = None
    failed_looks: int = 0
    judged_from: int = 0
    """Only later entries of its history count toward pausing it."""


class ScheduleRow(SQLModel, table=True):
    __tablename__ = "schedule"

    id: str = Field(primary_key=True)
    made: datetime
    body: str
    files: str = "{}"
    """The files in a watched folder that have been dealt with. Kept apart, as there may be thousands."""


class Firing(SQLModel, table=True):
    """One run that a schedule started, or a stretch of `times` runs that it skipped, the last of them `due`."""

    __tablename__ = "firing"

    id: int | None = Field(default=None, primary_key=True)
    schedule: str = Field(default="", foreign_key="schedule.id", ondelete="CASCADE", index=True)
    due: datetime
    run: str | None = None
    late: bool = False
    skipped: str | None = None
    """One of `Skip`."""
    times: int = 1


class Schedules:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, schedule: Schedule, grant: Grant | None = None, files: Listing | None = None) -> None:
        """Adds or replaces it. A new `grant` takes the place of any that it held."""
        with self._store.session(write=True) as session:
            row = session.get(ScheduleRow, schedule.id) or ScheduleRow(id=schedule.id, made=datetime.now(UTC), body="")
            row.body = schedule.model_dump_json()
            row.files = row.files if files is None else _LISTING.dump_json(files).decode()
            session.add(row)
            if grant:
                revoke_held_by(session, schedule.id)
                add_grant(session, grant)

    def all(self) -> list[Schedule]:
        with self._store.session() as session:
            bodies = session.exec(select(ScheduleRow.body).order_by(col(ScheduleRow.made))).all()
        return [Schedule.model_validate_json(body) for body in bodies]

    def get(self, schedule: str) -> Schedule | None:
        with self._store.session() as session:
            row = session.get(ScheduleRow, schedule)
        return Schedule.model_validate_json(row.body) if row else None

    def remove(self, schedule: str) -> bool:
        """Its grants and its history go with it. Its runs stay."""
        with self._store.session(write=True) as session:
            revoke_held_by(session, schedule)
            return session.exec(delete(ScheduleRow).where(col(ScheduleRow.id) == schedule)).rowcount > 0

    def change(
        self,
        schedule: str,
        edit: Callable[[Schedule], Schedule | None],
        firings: Sequence[Firing] = (),
        files: Listing | None = None,
        grant: Grant | None = None,
    ) -> Schedule | None:
        """All or nothing: nothing, if the schedule is gone or `edit` returns None."""
        with self._store.session(write=True) as session:
            row = session.get(ScheduleRow, schedule)
            if row is None or (edited := edit(Schedule.model_validate_json(row.body))) is None:
                return None
            row.body = edited.model_dump_json()
            row.files = row.files if files is None else _LISTING.dump_json(files).decode()
            for firing in firings:
                firing.schedule = schedule
                session.add(firing)
            if grant:
                revoke_held_by(session, schedule)
                add_grant(session, grant)
            return edited

    def advance(
        self, read: Schedule, changes: Changes, firings: Sequence[Firing] = (), files: Listing | None = None
    ) -> Schedule | None:
        """Changes it only if nobody has since it was `read`, so that a pause or another process always wins."""
        return self.change(read.id, lambda now: now.model_copy(update=changes) if now == read else None, firings, files)

    def amend(self, run: str, changes: Changes) -> None:
        """Changes the history's entry for that run."""
        with self._store.session(write=True) as session:
            session.exec(update(Firing).where(col(Firing.run) == run).values(dict(changes)))

    def files(self, schedule: str) -> Listing:
        with self._store.session() as session:
            row = session.get(ScheduleRow, schedule)
        return _LISTING.validate_json(row.files) if row else {}

    def has_had(self, schedule: str, slot: datetime) -> bool:
        """Whether its history has an entry for the slot at that instant."""
        query = select(Firing.id).where(Firing.schedule == schedule, Firing.due == slot.astimezone(UTC))
        with self._store.session() as session:
            return session.exec(query).first() is not None

    def history(self, schedule: str, limit: int | None = None, runs_only: bool = False) -> list[Firing]:
        """Newest first."""
        query = select(Firing).where(Firing.schedule == schedule).order_by(col(Firing.id).desc()).limit(limit)
        with self._store.session() as session:
            return list(session.exec(query.where(col(Firing.run).is_not(None)) if runs_only else query))
