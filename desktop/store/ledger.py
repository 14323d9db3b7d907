"""Which rows of sheets a routine has sent to its site. It holds digests, not the rows, and outlives their runs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Literal, NamedTuple

from filelock import FileLock, Timeout
from sqlmodel import Field, SQLModel, col, delete, select

from browser.routines.routine import Routine, RoutineError, same_name
from desktop.store.routines import Routines
from desktop.store.store import Store
from policies.fence import site_of
from policies.messages import message_template

Sending = Literal["maybe_sent", "unconfirmed", "done"]
SENDING = message_template("“{name}” is already sending a sheet. Wait until it has finished.")
STILL_GOING = message_template(
    "“{name}” is still sending a sheet, so nothing was forgotten. Let that errand finish, or stop it."
)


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
    answers: str | None = None
    """As in `Identity`. Version 0.1.0 kept none."""

    @property
    def day(self) -> date:
        return self.at.replace(tzinfo=self.at.tzinfo or UTC).astimezone().date()


class Identity(NamedTuple):
    values: str
    """A digest of the values that came from columns."""
    answers: str = ""
    """Each input as NAME:VALUE, in digests, and last the row's count among rows with the same answers."""
    same: frozenset[str] = frozenset()
    """The names in `answers` of the inputs that have one value, and not an empty one, for all rows."""
    key_column: str = ""
    key: str = ""

    def differs_from(self, sent: SentRow) -> str | None:
        """The one of `same` that the entry had otherwise, which makes it another booking."""
        if not self.same or not sent.answers:
            return None
        mine, theirs = _pairs(self.answers), _pairs(sent.answers)
        # An input that has been renamed is still in its place.
        by_place = dict(zip(mine, theirs.values(), strict=True)) if len(mine) == len(theirs) else {}
        earlier = mine | by_place | theirs
        return next((name for name in mine if name in self.same and earlier[name] != mine[name]), None)


def _pairs(answers: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in answers.split()[:-1])


class Sent:
    """The ledger at one moment."""

    def __init__(self, rows: Sequence[SentRow]) -> None:
        self.rows = rows
        self._by_key: dict[str, list[SentRow]] = {}
        self._by_values: dict[str, list[SentRow]] = {}
        for row in rows:
            if row.key:
                self._by_key.setdefault(row.key, []).append(row)
            for values in filter(None, (row.values, row.answers)):
                self._by_values.setdefault(values, []).append(row)

    def find(self, row: Identity) -> SentRow | None:
        return next((sent for sent in self.like(row) if not row.differs_from(sent)), None)

    def like(self, row: Identity) -> Iterator[SentRow]:
        """Its entries, whatever was the same for all rows. Values count unless one key column says these are two."""
        yield from self._by_key.get(row.key, ())
        alike = (*self._by_values.get(row.values, ()), *self._by_values.get(row.answers, ()))
        yield from (sent for sent in alike if not row.key or sent.key_column != row.key_column)


class Ledger:
    def __init__(self, store: Store, routine: Routine) -> None:
        self._store, self._routine, self._site = store, same_name(routine.name), site_of(routine.start)
        self._name = routine.name
        self._its_own = (col(SentRow.routine) == self._routine) & col(SentRow.site).in_((self._site, ""))

    @contextmanager
    def held(self) -> Iterator[None]:
        """For one sheet at a time: two could each find the same row unsent, and so could one whose rows were freed."""
        path = Routines(self._store).path(self._name).with_suffix(".lock")
        try:
            lock = FileLock(path).acquire(timeout=0)
        except Timeout:
            raise RoutineError(SENDING(name=self._name)) from None
        with lock:
            yield

    def read(self) -> Sent:
        with self._store.session() as session:
            return Sent(session.exec(select(SentRow).where(self._its_own)).all())

    def enter(self, row: Identity, run: str, traits: Iterable[str] = ()) -> int:
        """Returns once it is on disk that the row may have been sent."""
        sent = SentRow(
            routine=self._routine,
            site=self._site,
            values=row.values,
            answers=row.answers,
            key_column=row.key_column,
            key=row.key,
            traits=" ".join(traits),
            run=run,
            state="maybe_sent",
            at=datetime.now(UTC),
        )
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
        """Refused while a sheet runs or waits for an answer, since it would go on from its first row."""
        unended = (run.errand for run in self._store.unended_runs() if run.status != "interrupted")
        if any(each.kind == "sheet" and same_name(each.routine or "") == self._routine for each in unended):
            raise RoutineError(STILL_GOING(name=self._name))
        with self.held(), self._store.session(write=True) as session:
            return session.exec(delete(SentRow).where(self._its_own)).rowcount
