"""Which rows of spreadsheets a routine has sent. It holds digests, not the rows, and outlives their runs."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from sqlmodel import Field, SQLModel, col, delete, select

from browser.routines.routine import same_name
from desktop.store.store import Store

Sending = Literal["maybe_sent", "unconfirmed", "done"]


class Identity(NamedTuple):
    values: str
    key_column: str = ""
    key: str = ""


class SentRow(SQLModel, table=True):
    __tablename__ = "sent_row"

    id: int | None = Field(default=None, primary_key=True)
    routine: str = Field(index=True)
    values: str
    key_column: str
    key: str
    run: str
    state: str
    reference: str = ""
    at: datetime


class Sent:
    """The ledger at one moment."""

    def __init__(self, rows: Iterable[SentRow]) -> None:
        self._by_key: dict[str, SentRow] = {}
        self._by_values: dict[str, list[SentRow]] = {}
        for row in rows:
            self._by_key[row.key] = row
            self._by_values.setdefault(row.values, []).append(row)

    def find(self, row: Identity) -> SentRow | None:
        """Values count too, unless the same key column says that these are two rows."""
        if row.key and row.key in self._by_key:
            return self._by_key[row.key]
        alike = self._by_values.get(row.values, ())
        return next((sent for sent in alike if not row.key or sent.key_column != row.key_column), None)


class Ledger:
    def __init__(self, store: Store, routine: str) -> None:
        self._store, self._routine = store, same_name(routine)

    def read(self) -> Sent:
        with self._store.session() as session:
            return Sent(session.exec(select(SentRow).where(SentRow.routine == self._routine)).all())

    def enter(self, row: Identity, run: str) -> int:
        """Returns once it is on disk that the row may have been sent."""
        sent = SentRow(routine=self._routine, run=run, state="maybe_sent", at=datetime.now(UTC), **row._asdict())
        with self._store.session(write=True) as session:
            session.add(sent)
        assert sent.id is not None
        return sent.id

    def settle(self, entry: int, state: Sending, reference: str = "") -> None:
        with self._store.session(write=True) as session:
            if sent := session.get(SentRow, entry):
                sent.state, sent.reference = state, reference

    def strike(self, entry: int | None) -> None:
        """The row is known not to have arrived, and so may be sent."""
        with self._store.session(write=True) as session:
            session.exec(delete(SentRow).where(col(SentRow.id) == entry))

    def clear(self) -> int:
        with self._store.session(write=True) as session:
            return session.exec(delete(SentRow).where(col(SentRow.routine) == self._routine)).rowcount
