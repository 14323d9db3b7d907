"""A workbook's sheet as its file holds it, and what a person sees of it."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from desktop.sheets.cells import MOST_COLUMNS, Grid, SheetError, Spanning, Sum, Unsaved, cell_at, filled_rows
from policies.messages import message
from policies.visibility import Colour, Type, judge_unopened

MOST_CELLS = 5_000_000
TOO_FULL = message("That spreadsheet holds far more than Handrail takes. Split it into smaller files.")
ADDS_UP = re.compile(r"(?:SUM|SUBTOTAL|AGGREGATE)\((?:\d+[,;])*\[?\.?\$?([A-Z]+)\$?\d+:\.?\$?\1\$?(\d+)]?\)")


class Tabs(NamedTuple):
    shown: list[str]
    hidden: list[str]
    opens_on: str | None


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


class Seen(NamedTuple):
    grid: Grid
    hidden_rows: int = 0
    hidden_columns: int = 0
    """Both count only those that have something in them."""


@dataclass
class Layout:
    """Rows and columns count from 0."""

    rows: dict[int, list[str]] = field(default_factory=dict)
    """Those that have something in them."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    inkless: list[tuple[int, int]] = field(default_factory=list)
    """The cells whose own style gives them the colour of their ground, or next to no size."""

    def take_inkless(self) -> list[str]:
        """Empties them. Rows for a routine keep them, since a table's style may well shade a white heading."""
        texts = []
        for down, across in self.inkless:
            texts.append(self.rows[down][across])
            self.rows[down][across] = ""
        return texts

    def seen(self) -> Seen:
        """Uses the layout up, so that a large sheet is not held twice."""
        places = sorted(self.rows)
        for merge in self.merges:
            self._spread(merge, places[bisect_left(places, merge.top) : bisect_right(places, merge.bottom)])
        hidden = [self.rows.pop(down) for down in places if down in self.hidden_rows]
        widest = max(map(len, self.rows.values()), default=0)
        columns = {
            across
            for across in self.hidden_columns
            if across < widest and any(cell_at(row, across) for row in self.rows.values())
        }
        rows = (self.rows.pop(down) for down in places if down not in self.hidden_rows)
        grid = filled_rows([cell for across, cell in enumerate(row) if across not in columns] for row in rows)
        return Seen(grid, len(hidden), len(columns))

    def _spread(self, merge: Merge, downs: list[int]) -> None:
        """A cell that is merged down belongs to each of its rows."""
        text = cell_at(self.rows.get(merge.top, []), merge.left)
        width = min(merge.right + 1, MOST_COLUMNS) - merge.left
        parts = [Spanning(text), *[Spanning()] * (width - 1)] if width > 1 and text else [text] * width
        for row in (self.rows[down] for down in downs if parts):
            row += [""] * (merge.left - len(row))
            row[merge.left : merge.left + width] = parts


def is_inkless(colour: str | None, ground: str | None, points: float) -> bool:
    """Colours are in hexadecimal, and None where the file leaves them to the program."""
    ink, paper = (cast(Colour, tuple(bytes.fromhex(each[-6:]))) for each in (colour or "000000", ground or "FFFFFF"))
    return judge_unopened(Type(size=points * 4 / 3, colour=ink), paper).verdict == "hidden"


def formula_cell(formula: str, value: str | None, down: int) -> str:
    if value is None:
        return Unsaved(f"={formula or 'f'}"[:60])
    adds = ADDS_UP.fullmatch(formula)
    return Sum(value) if adds and int(adds[2]) == down else value


def require_few_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise SheetError(
            message("That sheet has more than 5 million filled cells, which is more than Handrail takes. Split it.")
        )
