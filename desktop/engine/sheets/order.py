"""A sheet as it was handed over for sending. It lives in its run's folder, so a resumed run reads the same rows."""

from pathlib import Path
from typing import NamedTuple

from browser.protocol.errand import Errand
from browser.routines.routine import Routine
from desktop.engine.sheets.cells import SheetError
from desktop.engine.sheets.rows import Matching, Row
from desktop.engine.sheets.table import Table
from desktop.store.database import plain_failures
from desktop.store.files import write_whole
from desktop.store.ledger import Sent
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
    return Result("not_sent", row.problem) if row.problem else Result("to_send")


def hand_over(store: Store, routine: Routine, order: Order, files: tuple[Path, ...] = ()) -> Errand:
    """The errand must be started under the id in its `sheet`."""
    run = new_run_id()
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
