"""Which rows of sheets a routine has sent to its site. It holds digests, not the rows, and outlives their runs."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from sqlmodel import Field, SQLModel, col, delete, select

from browser.routines.routine import Routine, same_name
from desktop.store.store import Store
from policies.fence import site_of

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
    site: str = ""
    """Empty where it is no longer known. The row then counts on every site."""
    traits: str | None = None
    """Digests of who or what the row is about, with spaces between. Version 0.1.0 kept none."""


class Sent:
    """The ledger at one moment."""

    def __init__(self, rows: Sequence[SentRow]) -> None:
        self.rows = rows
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
    def __init__(self, store: Store, routine: Routine) -> None:
        self._store, self._routine, self._site = store, same_name(routine.name), site_of(routine.start)
        self._its_own = (col(SentRow.routine) == self._routine) & col(SentRow.site).in_((self._site, ""))

    def read(self) -> Sent:
        with self._store.session() as session:
            return Sent(session.exec(select(SentRow).where(self._its_own)).all())

    def enter(self, row: Identity, run: str, traits: Iterable[str] = ()) -> int:
        """Returns once it is on disk that the row may have been sent."""
        sent = SentRow(routine=self._routine, run=run, state="maybe_sent", at=datetime.now(UTC), **row._asdict())
        sent.site, sent.traits = self._site, " ".join(traits)
        with self._store.session(write=True) as session:
            session.add(sent)
        assert sent.id is not None
        return sent.id

    def settle(self, entry: int, state: Sending, reference: str = "") -> None:
        with self._store.session(write=True) as session:
            if sent := session.get(SentRow, entry):
                sent.state, sent.reference = state, reference

    def set_apart(self, entry: int | None) -> None:
        """It stays sent, and no row is taken for a correction of it any more."""
        with self._store.session(write=True) as session:
            if sent := session.get(SentRow, entry):
                sent.traits = ""

    def strike(self, entry: int | None) -> None:
        """The row is known not to have arrived, and so may be sent."""
        with self._store.session(write=True) as session:
            session.exec(delete(SentRow).where(col(SentRow.id) == entry))

    def clear(self) -> int:
        with self._store.session(write=True) as session:
            return session.exec(delete(SentRow).where(self._its_own)).rowcount
