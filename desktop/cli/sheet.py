"""The spreadsheet side of `handrail routine run`."""

from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

from browser.routines.routine import Routine
from browser.routines.values import resolve
from desktop.cli.errand_options import SheetOptions, pairs
from desktop.cli.output import complain, fail, show, table
from desktop.sheets.cautions import cautions
from desktop.sheets.rows import Doubt, Matching, Reader, Row, column_named, match, names_to_find
from desktop.sheets.sheet_order import Order, read_order, standings
from desktop.sheets.table import heading, read_table
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.messages import joined, message


def read(routine: Routine, path: Path, fixed: dict[str, str], options: SheetOptions) -> Order:
    named = pairs(options.columns, "--column", [each.name for each in routine.inputs])
    swapped = pairs(options.swaps, "--map")
    sheet = read_table(path, [*names_to_find(routine), *named.values()], options.tab, options.encoding)
    columns = match(routine, sheet, named, fixed)
    swaps: dict[str, dict[str, str]] = {}
    for place, value in swapped.items():
        label, colon, cell = place.partition(":")
        if not colon:
            fail(message("--map is written LABEL:CELL=VALUE, such as Sexo:F=Feminino."), 2)
        swaps.setdefault(routine.input(label).name, {})[cell] = value
    stated = {"date": options.dates, "number": {"point": ".", "comma": ","}.get(options.decimal or "")}
    habits = {column: habit for name, column in columns.items() if (habit := stated.get(routine.input(name).kind))}
    key = column_named(sheet, options.key) if options.key else None
    matching = Matching(columns=columns, fixed=fixed, swaps=swaps, key=key, habits=habits)
    Reader(routine, sheet, matching, local_now().date())
    return Order(table=sheet, matching=matching)


def preview_once(routine: Routine, given: Mapping[str, str], json: bool) -> None:
    values = resolve(routine, given, local_now().date())
    words = "\n".join(f"{name} = {value}" for name, value in values.items())
    show(json, {"type": "row", "row": 1, "values": values}, words or message("This routine has no inputs."))


def preview(store: Store, routine: Routine, order: Order, json: bool) -> None:
    rows, header = rows_of(routine, order, json), order.table.header
    unused = [across for across, column in enumerate(header) if column not in order.matching.columns.values()]
    lines: list[dict[str, object]] = []
    for row, cells, result in zip(rows, order.table.rows, standings(store, routine, rows), strict=True):
        note = joined(
            result.note, message("If it is new, give --again {number}.", number=row.number) if result.held else ""
        )
        if json:
            others = {heading(header[across]): cells[across] if across < len(cells) else "" for across in unused}
            lines.append({"type": "row", "row": row.number, "values": row.values, "unused": others})
            lines[-1] |= {"state": result.state, "note": note}
        else:
            lines.append({"#": row.number, **row.values, "what will happen": note or message("It will be sent.")})
    table(json, lines, "", **{"what will happen": message("What will happen")})
    for caution in cautions(routine, order):
        complain(caution)


def rows_of(routine: Routine, order: Order, json: bool) -> list[Row]:
    if isinstance(rows := read_order(routine, order), Doubt):
        _ask(rows, json)
    return rows


def _ask(doubt: Doubt, json: bool) -> NoReturn:
    show(json, {"type": "question", "text": doubt.text, "choices": [*doubt.choices.values()]}, "")
    order = message("Say which with --dates day-first or month-first.")
    mark = message("Say which with --decimal point or comma.")
    fail(joined(doubt.text, order if "day-first" in doubt.choices else mark), 3)
