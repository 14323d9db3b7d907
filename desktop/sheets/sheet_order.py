"""A sheet as it was handed over for sending. It lives in its run's folder, so a resumed run reads the same rows."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC
from pathlib import Path
from typing import NamedTuple

from browser.protocol.errand import Errand
from browser.routines.routine import Routine, RoutineError
from browser.routines.values import resolve
from desktop.sheets.cells import SheetError
from desktop.sheets.corrections import Correction, corrections
from desktop.sheets.rows import Doubt, Matching, Reader, Row
from desktop.sheets.table import Table
from desktop.store.database import plain_failures
from desktop.store.files import write_whole
from desktop.store.ledger import Ledger, Sent
from desktop.store.store import Store, new_run_id
from desktop.system.clock import local_now
from policies.messages import message, message_template
from policies.plain import Plain

NOTES = {
    "done": message("Sent earlier, and confirmed."),
    "unconfirmed": message("Sent earlier, but the site did not confirm it. Check there."),
    "maybe_sent": message("It may have been sent earlier. Check on the site."),
}
HELD = message_template(
    "A row with “{shared}” was sent earlier, on {day}, and this looks like a correction of it. Change it on the site."
)


class Order(Plain):
    table: Table
    matching: Matching


class Result(NamedTuple):
    state: str
    """ "to_send", "done", "unconfirmed", "maybe_sent" or "not_sent"."""
    note: str = ""
    reference: str = ""
    held: bool = False
    """It is left out only because it looks like a correction of a sent row."""


def standings(store: Store, routine: Routine, rows: Sequence[Row]) -> list[Result]:
    sent = Ledger(store, routine).read()
    corrected = corrections(rows, sent, _older_traits(store, routine, sent))
    return [_standing(row, sent, corrected.get(row.number)) for row in rows]


def _standing(row: Row, sent: Sent, correction: Correction | None) -> Result:
    if earlier := sent.find(row.identity):
        return Result(earlier.state, NOTES[earlier.state], earlier.reference)
    if correction:
        first = correction.of[0]
        day = first.at.replace(tzinfo=first.at.tzinfo or UTC).astimezone().date()
        note = HELD(shared=correction.shared, day=day.isoformat())
        return Result("not_sent", note, first.reference, held=True)
    return Result("not_sent", row.problem) if row.problem else Result("to_send", row.caution)


def _older_traits(store: Store, routine: Routine, sent: Sent) -> dict[int | None, list[str]]:
    """For what version 0.1.0 sent, from its runs' own copies of their sheets."""
    bare = [entry for entry in sent.rows if entry.traits is None]
    found: dict[int | None, list[str]] = {}
    for run in {entry.run for entry in bare}:
        with suppress(RoutineError, ValueError):
            order = stored_order(store, run)
            rows = Reader(routine, order.table, order.matching, local_now().date()).rows({})
            known = {row.identity.values for row in rows}
            # That version read some years otherwise, so its entry may be any row that now has none.
            misread = next((each for each in bare if each.run == run and each.values not in known), None)
            for row in rows:
                if (entry := sent.find(row.identity) or misread) and entry.traits is None:
                    found.setdefault(entry.id, []).extend(row.traits())
    return found


def read_order(routine: Routine, order: Order) -> list[Row] | Doubt:
    """The rows as the site would get them today, or the first thing to ask about them."""
    today, matching = local_now().date(), order.matching
    reader = Reader(routine, order.table, matching, today)
    if reader.doubts:
        return reader.doubts[0]
    return reader.rows(resolve(routine, matching.fixed, today, leave=matching.columns))


def release(store: Store, routine: Routine, rows: Sequence[Row], numbers: Sequence[int]) -> None:
    """Frees rows on the person's word that they did not arrive, or are no corrections. A confirmed one stays."""
    ledger = Ledger(store, routine)
    sent = ledger.read()
    corrected = corrections(rows, sent, _older_traits(store, routine, sent))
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
        write_whole(store.folder(run) / "sheet.json", order.model_dump_json().encode())
    task = message("{name}, for each row of {file}", name=routine.name, file=order.table.file)
    return Errand(task=task, kind="sheet", routine=routine.name, sheet=run, start=routine.start, attachments=files)


def stored_order(store: Store, run: str) -> Order:
    try:
        return Order.model_validate_json((store.folder(run) / "sheet.json").read_bytes())
    except (OSError, ValueError) as error:
        raise SheetError(
            message("Handrail's copy of the sheet is gone. Choose it again: no row is sent twice.")
        ) from error


def results_path(store: Store, run: str) -> Path:
    return store.journal(run).downloads / "Results.xlsx"
