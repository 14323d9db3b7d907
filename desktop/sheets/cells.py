"""A spreadsheet's cells as text, and the limits on how many Handrail takes."""

from collections.abc import Iterable
from functools import lru_cache

from browser.routines.routine import RoutineError
from policies.messages import message

LARGEST_FILE = 50 * 1024 * 1024
MOST_ROWS = 100_000
ROWS_ABOVE_HEADER = 30
MOST_COLUMNS = 500
TOO_LARGE = message("That file is larger than 50 MB, which is more than Handrail takes. Split it into smaller files.")
TOO_LONG = message(
    "That sheet has more than 100,000 rows, which is more than Handrail takes. Split it into smaller files."
)
TOO_WIDE = message("That sheet has more than 500 columns, which is more than Handrail takes. Delete some of them.")
Grid = list[list[str]]


class SheetError(RoutineError):
    """A spreadsheet cannot be used as it is. Nothing was sent."""


class Number(str):
    """A cell that the file itself holds as a number, so its point is certainly a decimal one."""

    __slots__ = ()


class Marked(str):
    """A cell of a workbook whose text alone would mislead."""

    __slots__ = ()


class Unsaved(Marked):
    """A formula that was saved without its value."""


class Scaled(Marked):
    """A number that is shown in thousands or millions."""


class Spanning(Marked):
    """Part of a cell that is merged across columns. Only the first part has its text."""


class Sum(Marked):
    """A formula that adds up the rows above it."""


def filled_rows(rows: Iterable[list[str]]) -> Grid:
    """Without blank rows, or blank cells at the end of a row. Stops as soon as there are too many."""
    grid: Grid = []
    for cells in filter(any, rows):
        row = [_trimmed(cell) if type(cell) is str else cell for cell in cells]
        while row and not row[-1] and not isinstance(row[-1], Spanning):
            row.pop()
        # A line of dashes is a rule, not a row.
        if any(letter.isalnum() for cell in row for letter in cell):
            grid.append(row)
        if len(row) > MOST_COLUMNS:
            raise SheetError(TOO_WIDE)
        require_few(len(grid))
    return grid


def require_few(rows: int) -> None:
    if rows > MOST_ROWS + ROWS_ABOVE_HEADER:
        raise SheetError(TOO_LONG)


def cell_at(cells: list[str], across: int) -> str:
    return cells[across] if across < len(cells) else ""


@lru_cache(maxsize=1 << 17)
def _trimmed(cell: str) -> str:
    """Cached so that equal cells are one string, which is what lets millions of short ones fit in memory."""
    return cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b")
