"""Opens a spreadsheet of any kind, and finds its header and its rows."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from desktop.language.catalogues import LANGUAGES, catalogue
from desktop.sheets import delimited, workbooks
from desktop.sheets.cells import (
    LARGEST_FILE,
    MOST_ROWS,
    ROWS_ABOVE_HEADER,
    TOO_LARGE,
    TOO_LONG,
    Grid,
    Marked,
    Number,
    Scaled,
    SheetError,
    Spanning,
    Sum,
    Unsaved,
    cell_at,
)
from desktop.sheets.header import distinct, find_header, heading
from desktop.sheets.layout import Seen, Tabs
from policies.messages import joined, message, message_template
from policies.plain import Plain

Mark = Literal["unsaved", "scaled", "spanning", "sum"]
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
NO_TAB = message_template("“{file}” has no sheet called “{tab}”. It has: {tabs}.")
NO_ROWS = message_template("“{file}” has no rows in it.")
HIDDEN_ROWS = message_template("Rows that are hidden or filtered out, and are left out: {count}.")
HIDDEN_TABS = message_template("Handrail does not read hidden sheets: {tabs}.")
MARKS: dict[type[str], Mark] = {Unsaved: "unsaved", Scaled: "scaled", Spanning: "spanning", Sum: "sum"}
RESULT_HEADINGS = (message("Result"), message("Site's reference"), message("Handrail's note"))


class Table(Plain):
    file: str
    tab: str = ""
    tabs: tuple[str, ...] = ()
    header: tuple[str, ...]
    """No two are the same, and none is empty."""
    rows: list[list[str]]
    """A row that is longer than the header has cells out of place."""
    number_columns: frozenset[int] = frozenset()
    """Those in which the file holds every cell that has a point as a number, so that the point is a decimal one."""
    numbers: frozenset[tuple[int, int]] = frozenset()
    """The row and column of each such cell in the other columns."""
    marks: dict[Mark, dict[int, list[int]]] = {}  # noqa: RUF012 - pydantic copies defaults
    """By row, the columns of the cells whose text alone would mislead."""
    hidden_rows: int = 0
    hidden_columns: int = 0
    hidden_tabs: tuple[str, ...] = ()
    guessed: bool = False
    """The file is not Unicode, so its accented letters may have been misread."""


def result_columns(table: Table) -> set[int]:
    """The places of the columns that Handrail added, in whichever language, if these are an earlier run's results."""
    ours = [[catalogue(language).gettext(each.id) for each in RESULT_HEADINGS] for language in LANGUAGES]
    names = [re.sub(r" \d+$", "", name) for name in table.header]
    starts = [across for across in range(len(names)) if names[across : across + len(RESULT_HEADINGS)] in ours]
    return {start + step for start in starts for step in range(len(RESULT_HEADINGS))}


def read_table(path: Path, names: Iterable[str] = (), tab: str | None = None, encoding: str | None = None) -> Table:
    """`names` are the headers to look for. With no `tab`, takes the sheet that it opens on, if that has one."""
    wanted = frozenset(map(heading, names))
    try:
        if not path.is_file():
            raise SheetError(message("“{name}” cannot be found, or is not a file.", name=path.name))
        if path.stat().st_size > LARGEST_FILE:
            raise SheetError(TOO_LARGE)
        data = path.read_bytes()
    except OSError as error:
        raise SheetError(
            message("“{name}” could not be opened: {reason}.", name=path.name, reason=error.strerror)
        ) from error
    if data.startswith(OLD_EXCEL):
        raise SheetError(
            message("That is an old Excel file, or one with a password. Save it as .xlsx with no password.")
        )
    if not data.startswith(ZIP):
        grid, guessed = delimited.read(data, encoding, wanted)
        return _table(Seen(grid), wanted, path.name).model_copy(update={"guessed": guessed})
    with workbooks.opened(path) as book:
        name, seen = _sheet_of(book, wanted, tab, path.name)
    if not seen.grid and book.tabs.hidden:
        raise SheetError(joined(NO_ROWS(file=path.name), HIDDEN_TABS(tabs=", ".join(book.tabs.hidden))))
    return _table(seen, wanted, path.name, name, book.tabs)


def _sheet_of(book: workbooks.Workbook, wanted: Collection[str], tab: str | None, file: str) -> tuple[str, Seen]:
    shown, hidden, opens_on = book.tabs
    named = [each for each in shown if tab is None or heading(each) == heading(tab)]
    if tab is not None and not named:
        unread = HIDDEN_TABS(tabs=", ".join(hidden)) if hidden else ""
        raise SheetError(joined(NO_TAB(file=file, tab=tab, tabs=", ".join(shown)), unread))
    first: tuple[str, Seen] | None = None
    for each in sorted(named, key=lambda name: name != opens_on):
        seen = book.read(each).seen()
        if any(heading(cell) in wanted for row in seen.grid[:ROWS_ABOVE_HEADER] for cell in row):
            return each, seen
        first = first or ((each, seen) if len(seen.grid) > 1 else None)
    return first or ("", Seen([]))


def _table(seen: Seen, wanted: Collection[str], file: str, tab: str = "", tabs: Tabs | None = None) -> Table:
    if not (grid := seen.grid):
        raise SheetError(NO_ROWS(file=file))
    margin = min(next(across for across, cell in enumerate(row) if cell) for row in grid)
    for row in grid if margin else ():
        del row[:margin]
    header, places = find_header(grid[:ROWS_ABOVE_HEADER], wanted)
    repeats = [grid[place] for place in places]
    rows = [row for row in grid[places.stop :] if row not in repeats]
    if not rows:
        hidden = HIDDEN_ROWS(count=seen.hidden_rows) if seen.hidden_rows else ""
        raise SheetError(joined(message("“{file}” has a header but no rows below it.", file=file), hidden))
    if len(rows) > MOST_ROWS:
        raise SheetError(TOO_LONG)
    # Validating would copy every row.
    table = Table.model_construct(file=file, header=distinct(header), rows=rows)
    if tabs is None:
        return table
    # A workbook's cells cannot slip sideways, so what lies beyond the header is just a column with no name.
    names = distinct(header + [""] * (max(map(len, rows)) - len(header)))
    hiding = {"hidden_rows": seen.hidden_rows, "hidden_columns": seen.hidden_columns, "hidden_tabs": (*tabs.hidden,)}
    return table.model_copy(update={"tab": tab, "tabs": (*tabs.shown,), "header": names, **hiding, **_kinds(rows)})


def _kinds(rows: Grid) -> dict[str, object]:
    """What the cells' types say, in a form that can be stored."""
    marks: dict[Mark, dict[int, list[int]]] = {}
    as_number, as_text = set[int](), set[int]()
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            if isinstance(cell, Marked):
                marks.setdefault(MARKS[type(cell)], {}).setdefault(down, []).append(across)
            elif "." in cell:
                (as_number if isinstance(cell, Number) else as_text).add(across)
    numbers = frozenset(
        (down, across)
        for across in as_number & as_text
        for down, row in enumerate(rows)
        if isinstance(cell := cell_at(row, across), Number) and "." in cell
    )
    return {"marks": marks, "number_columns": frozenset(as_number - as_text), "numbers": numbers}
