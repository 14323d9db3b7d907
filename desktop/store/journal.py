"""One run's records and pictures."""

import hashlib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from operator import itemgetter
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json
from sqlalchemy import Connection
from sqlmodel import col, insert, update

from browser.protocol.events import Cost, Event, Finished, Notice, Started
from browser.protocol.records import Commit, R, Record
from browser.protocol.run_state import FOLDED, RunState
from desktop.store.bookings import BookingNote
from desktop.store.database import HELD, Database, StoreError, damaged, plain_failures
from desktop.store.tables import COMMIT_SITE, RunRow, SpendRow

FOLDED_BY_TYPE = {kind.model_fields["type"].default: kind for kind in FOLDED}
COMMITS_AT = f"type = 'commit' AND {COMMIT_SITE} IN (?, 0)"
IS_SCHEDULED = "SELECT json_extract(errand, '$.schedule') IS NOT NULL FROM run WHERE id = ?"


class _OtherRun:
    """Another run's commits at one site: when each began, and its last known state."""

    def __init__(self) -> None:
        self.read_to = 0
        self._by_number: dict[int, tuple[datetime | None, Commit]] = {}

    def add(self, commit: Commit) -> None:
        began, _ = self._by_number.get(commit.number, (commit.at, commit))
        self._by_number[commit.number], self.read_to = (began, commit), commit.seq

    def standing(self, confirmed: bool) -> Iterator[tuple[datetime | None, Commit]]:
        for began, commit in self._by_number.values():
            if confirmed and commit.state == "sending":
                yield began, commit.model_copy(update={"state": "sent"})
            elif commit.state != "not_sent":
                yield began, commit


class StoredJournal:
    def __init__(self, database: Database, run: str, folder: Path, emit: Callable[[Event], None] | None) -> None:
        self._database, self.run, self._folder, self._emit = database, run, folder, emit
        self._state, self._folded = RunState(), 0
        """The fold, and the `seq` up to which it has got."""
        self._elsewhere: dict[tuple[str, str], _OtherRun] = {}
        """By site and run."""

    @property
    def downloads(self) -> Path:
        return self._folder / "downloads"

    @property
    def state(self) -> RunState:
        """Reads only what has not been folded yet: everything at first, and then what other journals wrote."""
        with self._database.connection() as connection:
            rows = connection.exec_driver_sql(
                "SELECT seq, type, body FROM record WHERE run = ? AND seq > ? ORDER BY seq", (self.run, self._folded)
            ).all()
        for seq, name, body in rows:
            self._fold(seq, name, body)
        return self._state

    def write(self, record: R) -> R:
        with self._database.writing() as connection:
            last = connection.exec_driver_sql("SELECT max(seq) FROM record WHERE run = ?", (self.run,)).scalar() or 0
            record = record.model_copy(update={"run": self.run, "seq": last + 1, "at": datetime.now(UTC)})
            body = to_json(well_formed(record.model_dump())).decode()
            row = self.run, record.seq, record.type, body
            connection.exec_driver_sql("INSERT INTO record (run, seq, type, body) VALUES (?, ?, ?, ?)", row)
            self._summarise(connection, record)
        if self._folded == last:
            self._fold(record.seq, record.type, body)
        if isinstance(record, Commit):
            flushed = self._database.flush()
            # Without a later record it only stays "maybe sent". Without this one it could be sent again.
            if not flushed and record.state == "sending":
                raise StoreError(HELD)
        if self._emit and isinstance(record, Event):
            self._emit(type(record).model_validate_json(body))
        return record

    def read(self, *kinds: type[R], after: int = 0, last: int | None = None) -> list[R]:
        by_type = {kind.model_fields["type"].default: kind for kind in kinds}
        with self._database.connection() as connection:
            rows = connection.exec_driver_sql(
                f"SELECT type, body FROM record WHERE run = ? AND type IN ({', '.join('?' * len(by_type))}) "
                "AND seq > ? ORDER BY seq DESC LIMIT ?",
                (self.run, *by_type, after, -1 if last is None else last),
            ).all()
        return [self._parsed(by_type[name], body) for name, body in reversed(rows)]

    def commits_elsewhere(self, site: str) -> list[Commit]:
        """Each record is parsed once, so that a sheet's rows cost no more for the thousands sent before them."""
        with self._database.connection() as connection:
            # A commit that cannot be read may be this site's.
            runs = connection.exec_driver_sql(
                f"SELECT id, last, status FROM (SELECT run AS id, max(seq) AS last FROM record WHERE {COMMITS_AT} "
                "GROUP BY run) CROSS JOIN run USING (id) WHERE id != ?",
                (site, self.run),
            ).all()
            found: list[tuple[datetime | None, Commit]] = []
            for run, last, status in runs:
                other = self._elsewhere.setdefault((site, run), _OtherRun())
                if other.read_to < last:
                    newer = f"SELECT body FROM record WHERE {COMMITS_AT} AND run = ? AND seq > ? ORDER BY seq"
                    for (body,) in connection.exec_driver_sql(newer, (site, run, other.read_to)):
                        other.add(self._parsed(Commit, body))
                found += other.standing(confirmed=status in ("done", "pending"))
        return [commit for _, commit in sorted(found, key=itemgetter(0))]

    def keep(self, picture: bytes) -> str:
        name = hashlib.sha256(picture).hexdigest()[:20] + (".png" if picture.startswith(b"\x89PNG") else ".jpg")
        path = self._folder / "pictures" / name
        with plain_failures(self._database.path.parent):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                partial = path.with_suffix(".part")
                partial.write_bytes(picture)
                partial.replace(path)
        return name

    def _fold(self, seq: int, name: str, body: str) -> None:
        if kind := FOLDED_BY_TYPE.get(name):
            self._state.apply(self._parsed(kind, body))
        self._folded = seq

    def _parsed(self, kind: type[R], body: str) -> R:
        try:
            return kind.model_validate_json(body)
        except ValidationError as error:
            raise StoreError(damaged(self._database.path.parent)) from error

    def _summarise(self, connection: Connection, record: Record) -> None:
        """Keeps the run's row in step with its journal, in the same transaction."""
        changes: dict[str, object]
        match record:
            case Started():
                changes = {"status": "running", "summary": "", "listed_as": ""}
            case Finished():
                changes = {"status": record.status, "summary": well_formed(record.summary), "listed_as": ""}
            case Commit() | BookingNote():
                changes = {"listed_as": ""}
            case Notice(kind="hidden_text"):
                changes = {"alarmed": True}
            case Cost():
                unattended = connection.exec_driver_sql(IS_SCHEDULED, (self.run,)).scalar()
                spend = {"run": self.run, "at": record.at, "model": record.model, "usd": record.call_usd}
                connection.execute(insert(SpendRow), spend | {"unattended": bool(unattended)})
                changes = {"cost_usd": record.cost_usd}
            case _:
                return
        connection.execute(update(RunRow).where(col(RunRow.id) == self.run).values(changes))


def well_formed(value: Any) -> Any:
    """A page can hand over half of a surrogate pair, which no UTF-8 file can hold."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {well_formed(key): well_formed(item) for key, item in value.items()}
    return [well_formed(item) for item in value] if isinstance(value, list | tuple) else value
