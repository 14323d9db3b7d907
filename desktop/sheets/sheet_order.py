"""What will become of each row of a sheet, and handing the sheet over for sending."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from browser.protocol.errand import Errand
from browser.routines.routine import Routine
from browser.routines.values import resolve
from desktop.sheets.cells import SheetError
from desktop.sheets.corrections import Correction, corrections
from desktop.sheets.earlier_rows import sent_rows
from desktop.sheets.likeness import name_digest
from desktop.sheets.order import Order, order_path
from desktop.sheets.rows import Doubt, Reader, Row
from desktop.sheets.unmatched import to_choose
from desktop.store.database import plain_failures
from desktop.store.files import write_whole
from desktop.store.ledger import Ledger, Sent
from desktop.store.store import Store, new_run_id
from desktop.system.clock import local_now
from policies.messages import joined, message, message_template

NOTES = {
    "done": message("Sent earlier, and confirmed."),
    "unconfirmed": message("Sent earlier, but the site did not confirm it. Check there."),
    "maybe_sent": message("It may have been sent earlier. Check on the site."),
}
HELD = message_template(
    "A row with “{shared}” was sent earlier, on {day}, and this looks like a correction of it. Change it on the site."
)
ANEW = message_template("It was sent earlier with another “{name}”, so this is a new one.")


class Result(NamedTuple):
    state: str
    """ "to_send", "done", "unconfirmed", "maybe_sent" or "not_sent"."""
    note: str = ""
    reference: str = ""
    held: bool = False
    """It is left out only because it looks like a correction of a sent row."""
    differs_in: str = ""
    """It was sent before, but with another value for this input, which is the same for all rows."""


def standings(store: Store, routine: Routine, rows: Sequence[Row]) -> list[Result]:
    sent = sent_rows(store, routine)
    corrected = corrections(rows, sent)
    names = {name_digest(given.name): given.name for given in routine.inputs}
    return [_standing(row, sent, corrected.get(row.number), names) for row in rows]


def _standing(row: Row, sent: Sent, correction: Correction | None, names: Mapping[str, str]) -> Result:
    if earlier := sent.find(row.identity):
        return Result(earlier.state, NOTES[earlier.state], earlier.reference)
    if correction:
        first = correction.of[0]
        note = HELD(shared=correction.shared, day=first.day.isoformat())
        return Result("not_sent", note, first.reference, held=True)
    if row.problem:
        return Result("not_sent", row.problem)
    if other := next(sent.like(row.identity), None):
        name = names[row.identity.differs_from(other) or ""]
        return Result("to_send", joined(ANEW(name=name), row.caution), differs_in=name)
    return Result("to_send", row.caution)


def read_order(routine: Routine, order: Order) -> list[Row] | Doubt:
    """The rows as the site would get them today, or the first thing to ask. What is yet to be chosen is left out."""
    today, matching = local_now().date(), order.matching
    reader = Reader(routine, order.table, matching, today)
    if reader.doubts:
        return reader.doubts[0]
    undecided = [given.name for given in to_choose(routine, matching)]
    return reader.rows(resolve(routine, matching.fixed, today, leave=(*matching.columns, *undecided)))


def release(store: Store, routine: Routine, rows: Sequence[Row], numbers: Sequence[int]) -> None:
    """Frees rows on the person's word that they did not arrive, or are no corrections. A confirmed one stays."""
    ledger = Ledger(store, routine)
    with ledger.held():
        _release(ledger, sent_rows(store, routine), rows, numbers)


def _release(ledger: Ledger, sent: Sent, rows: Sequence[Row], numbers: Sequence[int]) -> None:
    corrected = corrections(rows, sent)
    others = [number for number in numbers if number not in corrected]
    entries = [sent.find(rows[number - 1].identity) if 0 < number <= len(rows) else None for number in others]
    for number, entry in zip(others, entries, strict=True):
        if entry is None or entry.state == "done":
            raise SheetError(
                message("Row {number} is not one whose fate is unknown, so it cannot be sent again.", number=number)
            )
    for entry in filter(None, entries):
        ledger.strike(entry.id)
    for number in corrected.keys() & numbers:
        for entry in corrected[number].of:
            ledger.set_apart(entry.id)


def hand_over(store: Store, routine: Routine, order: Order, files: tuple[Path, ...] = ()) -> Errand:
    """The errand must be started under the id in its `sheet`."""
    run = new_run_id()
    named = (order.matching.fixed.get(given.name) for given in routine.inputs if given.kind == "file")
    files = (*files, *(Path(name).absolute() for name in named if name))
    with plain_failures(store.home):
        write_whole(order_path(store, run), order.model_dump_json().encode())
    task = message("{name}, for each row of {file}", name=routine.name, file=order.table.file)
    errand = Errand(task=task, kind="sheet", routine=routine.name, sheet=run, start=routine.start, attachments=files)
    return errand.model_copy(update={"limits": store.settings().limits})


def results_path(store: Store, run: str) -> Path:
    return store.journal(run).downloads / "Results.xlsx"
