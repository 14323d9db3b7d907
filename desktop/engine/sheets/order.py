"""A sheet as it was handed over for sending. It lives in its run's folder, so a resumed run reads the same rows."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from browser.protocol.errand import Errand
from browser.routines.routine import Routine
from browser.routines.values import resolve
from desktop.engine.clock import local_now
from desktop.engine.sheets.cells import SheetError
from desktop.engine.sheets.rows import Doubt, Matching, Reader, Row
from desktop.engine.sheets.table import Table
from desktop.store.database import plain_failures
from desktop.store.files import write_whole
from desktop.store.ledger import Ledger, Sent
from desktop.store.store import Store, new_run_id
from policies.plain import Plain

NOTES = {
    "done": "Sent earlier, and confirmed.",
    "unconfirmed": "Sent earlier, but the site did not confirm it. Check there.",
    "maybe_sent": "It may have been sent earlier. Check on the site.",
}


class Order(Plain):
    table: Table
    matching: Matching


class Result(NamedTuple):
    state: str
    """ "to_send", "done", "unconfirmed", "maybe_sent" or "not_sent"."""
    note: str = ""
    reference: str = ""


def standing(row: Row, sent: Sent) -> Result:
    if earlier := sent.find(row.identity):
        return Result(earlier.state, NOTES[earlier.state], earlier.reference)
    return Result("not_sent", row.problem) if row.problem else Result("to_send", row.caution)


def read_order(routine: Routine, order: Order) -> list[Row] | Doubt:
    """The rows as the site would get them today, or the first thing to ask about them."""
    today, matching = local_now().date(), order.matching
    reader = Reader(routine, order.table, matching, today)
    if reader.doubts:
        return reader.doubts[0]
    return reader.rows(resolve(routine, matching.fixed, today, leave=matching.columns))


def release(store: Store, routine: Routine, rows: Sequence[Row], numbers: Sequence[int]) -> None:
    """Strikes rows from the ledger on the person's word that they did not arrive. A confirmed one stays."""
    ledger = Ledger(store, routine.name)
    sent = ledger.read()
    entries = [sent.find(rows[number - 1].identity) if 0 < number <= len(rows) else None for number in numbers]
    for number, entry in zip(numbers, entries, strict=True):
        if entry is None or entry.state == "done":
            raise SheetError(f"Row {number} is not one whose fate is unknown, so it cannot be sent again.")
    for entry in filter(None, entries):
        ledger.strike(entry.id)


def hand_over(store: Store, routine: Routine, order: Order, files: tuple[Path, ...] = ()) -> Errand:
    """The errand must be started under the id in its `sheet`."""
    run = new_run_id()
    named = (order.matching.fixed.get(given.name) for given in routine.inputs if given.kind == "file")
    files = (*files, *(Path(name).absolute() for name in named if name))
    with plain_failures(store.home):
        write_whole(store.folder(run) / "sheet.json", order.model_dump_json().encode())
    task = f"{routine.name}, for each row of {order.table.file}"
    return Errand(task=task, kind="sheet", routine=routine.name, sheet=run, start=routine.start, attachments=files)


def stored_order(store: Store, run: str) -> Order:
    try:
        return Order.model_validate_json((store.folder(run) / "sheet.json").read_bytes())
    except (OSError, ValueError) as error:
        raise SheetError("Handrail's copy of the sheet is gone. Choose it again: no row is sent twice.") from error


def results_path(store: Store, run: str) -> Path:
    return store.journal(run).downloads / "Results.xlsx"
