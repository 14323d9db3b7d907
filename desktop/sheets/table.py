"""Opens a spreadsheet of any kind, and finds its header and its rows."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from desktop.language.catalogues import LANGUAGES, catalogue
from desktop.sheets import delimited, workbooks
from desktop.sheets.cells import (
    LARGEST_FILE,
    MOST_ROWS,
    ROWS_ABOVE_HEADER,
    TOO_LARGE,
    TOO_LONG,
    Grid,
    Number,
    SheetError,
)
from policies.messages import message, message_template
from policies.plain import Plain
from policies.words.vocabulary import fold

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
NO_TAB = message_template("“{file}” has no sheet called “{tab}”. It has: {tabs}.")
RESULT_HEADINGS = (message("Result"), message("Site's reference"), message("Handrail's note"))


class Table(Plain):
    file: str
    tab: str = ""
    tabs: tuple[str, ...] = ()
    header: tuple[str, ...]
    """No two are the same, and none is empty."""
    rows: list[list[str]]
    """A row that is longer than the header has cells out of place."""
    numbers: frozenset[tuple[int, int]] = frozenset()
    """The row and column of each cell that the file holds as a number, and that as text could be read two ways."""
    guessed: bool = False
    """The file is not Unicode, so its accented letters may have been misread."""


def heading(text: str) -> str:
    return fold(text.casefold()) or text.strip()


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
        return _table(grid, wanted, path.name, "", []).model_copy(update={"guessed": guessed})
    tabs, opens_on = workbooks.tabs(path)
    named = [each for each in tabs if tab is None or heading(each) == heading(tab)]
    if not named:
        raise SheetError(NO_TAB(file=path.name, tab=tab, tabs=", ".join(tabs)))
    first: tuple[str, Grid] | None = None
    for each in sorted(named, key=lambda name: name != opens_on):
        grid = workbooks.read(path, each)
        if any(heading(cell) in wanted for row in grid[:ROWS_ABOVE_HEADER] for cell in row):
            return _table(grid, wanted, path.name, each, tabs)
        first = first or ((each, grid) if len(grid) > 1 else None)
    return _table(first[1] if first else [], wanted, path.name, first[0] if first else "", tabs)


def _table(grid: Grid, wanted: Collection[str], file: str, tab: str, tabs: list[str]) -> Table:
    if not grid:
        raise SheetError(message("“{file}” has no rows in it.", file=file))
    margin = min(next(across for across, cell in enumerate(row) if cell) for row in grid)
    grid = [row[margin:] for row in grid] if margin else grid
    place = _header_place(grid[:ROWS_ABOVE_HEADER], wanted)
    header = grid[place]
    rows = [row for row in grid[place + 1 :] if row != header]
    if not rows:
        raise SheetError(message("“{file}” has a header but no rows below it.", file=file))
    if len(rows) > MOST_ROWS:
        raise SheetError(TOO_LONG)
    if tab:
        # A workbook's cells cannot slip sideways, so what lies beyond the header is just a column with no name.
        header = header + [""] * (max(map(len, rows)) - len(header))
    numbers = frozenset(
        (down, across)
        for down, row in enumerate(rows if tab else ())
        for across, cell in enumerate(row)
        if isinstance(cell, Number) and "." in cell
    )
    return Table(file=file, tab=tab, tabs=tuple(tabs), header=_distinct(header), rows=rows, numbers=numbers)


def _header_place(top: Grid, wanted: Collection[str]) -> int:
    """The row with most of the wanted names, or else the first that is about as wide as the rest."""
    widths = [sum(map(bool, row)) for row in top]
    known = [len({heading(cell) for cell in row if heading(cell) in wanted}) for row in top]
    if max(known):
        return max(range(len(top)), key=lambda place: (known[place], widths[place], -place))
    usual = sorted(widths)[len(widths) // 2]
    return next(place for place, width in enumerate(widths) if width >= usual or width > max(2, usual // 2))


def _distinct(header: list[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for place, cell in enumerate(header, 1):
        name = plain = " ".join(cell.split()) or f"Column {place}"
        count = 1
        while heading(name) in names:
            name = f"{plain} {(count := count + 1)}"
        names[heading(name)] = name
    return tuple(names.values())
