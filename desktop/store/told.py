"""What the phone has been told, and what it has not yet."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime

from sqlmodel import Field, SQLModel

from desktop.store.store import Store
from desktop.store.tables import RunRow

_UNTOLD = """SELECT run, seq FROM record INDEXED BY ix_record_type
WHERE run IN (SELECT id FROM run WHERE status IN ('running', 'waiting') UNION SELECT id FROM run WHERE started > ?
              UNION SELECT value FROM json_each(?))
AND type IN ('approval', 'question', 'finished')
AND NOT EXISTS (SELECT 1 FROM told WHERE told.run = record.run AND what = CAST(seq AS TEXT)) ORDER BY record.rowid"""


class ToldRow(SQLModel, table=True):
    __tablename__ = "told"

    run: str = Field(primary_key=True, foreign_key="run.id", ondelete="CASCADE")
    what: str = Field(primary_key=True)
    """A record's place in the journal, or a reminder's key."""


def untold(store: Store, since: datetime, also: Iterable[str]) -> list[tuple[str, int]]:
    """The asks and the endings of runs that have not ended, began after `since`, or are named."""
    values = f"{since.astimezone(UTC):%Y-%m-%d %H:%M:%S}", json.dumps([*also])
    with store.database.connection() as connection:
        return [(run, seq) for run, seq in connection.exec_driver_sql(_UNTOLD, values)]


def was_told(store: Store, run: str, what: str) -> bool:
    with store.session() as session:
        return session.get(ToldRow, (run, what)) is not None


def note_told(store: Store, run: str, what: str) -> None:
    with store.session(write=True) as session:
        if session.get(RunRow, run):
            session.merge(ToldRow(run=run, what=what))
