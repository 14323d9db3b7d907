"""A spreadsheet's cells as text, and the limits on how many Handrail takes."""

from collections.abc import Iterable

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
Grid = list[list[str]]


class SheetError(RoutineError):
    """A spreadsheet cannot be used as it is. Nothing was sent."""


class Number(str):
    """A cell that the file itself holds as a number, so its point is certainly a decimal one."""


def filled_rows(rows: Iterable[list[str]]) -> Grid:
    """Without blank rows, or blank cells at the end of a row. Stops as soon as there are too many."""
    grid: Grid = []
    for cells in rows:
        row = [
            cell if isinstance(cell, Number) else cell.replace("\r\n", "\n").strip().strip("\ufeff\u200b")
            for cell in cells[:MOST_COLUMNS]
        ]
        while row and not row[-1]:
            row.pop()
        # A line of dashes is a rule, not a row.
        if any(letter.isalnum() for cell in row for letter in cell):
            grid.append(row)
        if len(grid) > MOST_ROWS + ROWS_ABOVE_HEADER:
            raise SheetError(TOO_LONG)
    return grid
