"""The spreadsheet side of `handrail routine run`."""

from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

from browser.routines.routine import Routine
from browser.routines.values import resolve
from desktop.cli.errand_options import SheetOptions, pairs
from desktop.cli.output import complain, fail, show, table
from desktop.sheets.cautions import cautions
from desktop.sheets.cells import cell_at
from desktop.sheets.header import heading
from desktop.sheets.order import Order
from desktop.sheets.rows import Doubt, Matching, Reader, Row, column_named, match, names_to_find
from desktop.sheets.sheet_order import Result, read_order, standings
from desktop.sheets.table import read_table
from desktop.sheets.unmatched import to_choose
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.messages import joined, message, message_template

NO_COLUMN = message_template("“{name}” has no column, so Handrail will ask what the rows should get.")
HOW_TO_CHOOSE = message_template(
    "For “{name}”, give --column “{name}=COLUMN”, --set “{name}=VALUE”, --saved “{name}”, or --set “{name}=” for none."
)


def read(routine: Routine, path: Path, fixed: dict[str, str], options: SheetOptions) -> Order:
    named = pairs(options.columns, "--column", [each.name for each in routine.inputs])
    fixed = {given.name: given.value for given in map(routine.input, options.saved or ())} | fixed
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
    if options.again and (undecided := to_choose(routine, matching)):
        # Which entry of the ledger is a row's depends on all of its values.
        fail(joined(*(HOW_TO_CHOOSE(name=given.name) for given in undecided)), 3)
    return Order(table=sheet, matching=matching)


def preview_once(routine: Routine, given: Mapping[str, str], json: bool) -> None:
    values = resolve(routine, given, local_now().date())
    words = "\n".join(f"{name} = {value}" for name, value in values.items())
    show(json, {"type": "row", "row": 1, "values": values}, words or message("This routine has no inputs."))


def preview(store: Store, routine: Routine, order: Order, json: bool) -> None:
    undecided = [given.name for given in to_choose(routine, order.matching)]
    rows, header = rows_of(routine, order, json), order.table.header
    results = standings(store, routine, rows)
    used = order.matching.columns.values()
    unused = {heading(column): across for across, column in enumerate(header) if column not in used}
    to_be_asked = joined(*(NO_COLUMN(name=name) for name in undecided))
    lines: list[dict[str, object]] = []
    for row, cells, result in zip(rows, order.table.rows, results, strict=True):
        note = _note(row, result, to_be_asked)
        if json:
            others = {name: cell_at(cells, across) for name, across in unused.items()}
            line = {"type": "row", "row": row.number, "values": row.values, "unused": others}
            show(json, line | {"state": result.state, "note": note}, "")
        else:
            values = row.values | dict.fromkeys(undecided, "?")
            lines.append({"#": row.number, **values, "what will happen": note or message("It will be sent.")})
    table(json, lines, "", **{"what will happen": message("What will happen")})
    for caution in (*cautions(routine, order, results), *(HOW_TO_CHOOSE(name=name) for name in undecided)):
        complain(caution)


def _note(row: Row, result: Result, to_be_asked: str) -> str:
    if result.held:
        return joined(result.note, message("If it is new, give --again {number}.", number=row.number))
    return joined(result.note, to_be_asked) if to_be_asked and result.state == "to_send" else result.note


def rows_of(routine: Routine, order: Order, json: bool) -> list[Row]:
    if isinstance(rows := read_order(routine, order), Doubt):
        _ask(rows, json)
    return rows


def _ask(doubt: Doubt, json: bool) -> NoReturn:
    show(json, {"type": "question", "text": doubt.text, "choices": [*doubt.choices.values()]}, "")
    order = message("Say which with --dates day-first or month-first.")
    mark = message("Say which with --decimal point or comma.")
    fail(joined(doubt.text, order if "day-first" in doubt.choices else mark), 3)
