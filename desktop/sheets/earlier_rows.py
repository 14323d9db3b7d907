"""The ledger, with what version 0.1.0 did not keep in it worked out from its runs' own copies of their sheets."""

from contextlib import suppress
from datetime import date

from browser.routines.routine import Routine, RoutineError
from browser.routines.values import for_site
from desktop.sheets.order import Order, stored_order
from desktop.sheets.rows import Reader
from desktop.store.ledger import Ledger, Sent, SentRow
from desktop.store.store import Store


def sent_rows(store: Store, routine: Routine) -> Sent:
    sent = Ledger(store, routine).read()
    older: dict[str, list[SentRow]] = {}
    for entry in sent.rows:
        if entry.answers is None:
            older.setdefault(entry.run, []).append(entry)
    for run, entries in older.items():
        with suppress(RoutineError, ValueError):
            _complete(entries, routine, stored_order(store, run))
    return Sent(sent.rows) if older else sent


def _complete(entries: list[SentRow], routine: Routine, order: Order) -> None:
    day = entries[0].day
    rows = Reader(routine, order.table, order.matching, day).rows(_same_for_all(routine, order, day))
    by_values = {row.identity.values: row for row in rows}
    entered = {entry.values for entry in entries}
    # That version read some years otherwise, so its entry may be any row that now has none.
    strays = [row for row in rows if row.identity.values not in entered]
    for entry in entries:
        if row := by_values.get(entry.values):
            entry.answers = row.identity.answers
        if entry.traits is None:
            entry.traits = " ".join(trait for each in ([row] if row else strays) for trait in each.traits())
            strays = strays if row else []


def _same_for_all(routine: Routine, order: Order, day: date) -> dict[str, str]:
    same = {}
    for given in routine.inputs:
        with suppress(RoutineError):
            if given.name not in order.matching.columns and (given.name in order.matching.fixed or not given.ask):
                same[given.name] = for_site(given, order.matching.fixed.get(given.name, given.value), day)
    return same
