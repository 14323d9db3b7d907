"""Writes rows for a spreadsheet program. Every cell is text, so none can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.utils import get_column_letter

FORMULA = re.compile(r"\s*(?:[=+@＝＋＠－]|-(?![\d.,]*$))")
NARROWEST, WIDEST = 10, 60


def as_xlsx(title: str, rows: Sequence[Sequence[str]]) -> bytes:
    """The first row is the header."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for place, cells in enumerate(zip(*rows[:100], strict=True), 1):
        sheet.column_dimensions[get_column_letter(place)].width = min(max(NARROWEST, *map(len, cells)) + 2, WIDEST)

    def text(value: str) -> Cell:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in rows:
        sheet.append([text(value) for value in row])
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    """A program that expects another separator splits a line anywhere, so no part of a cell may start a formula."""
    lines = io.StringIO()
    guarded = ([re.sub(rf"(^|[;,\t\r\n])(?={FORMULA.pattern})", r"\1'", cell) for cell in row] for row in rows)
    csv.writer(lines, delimiter=separator).writerows(guarded)
    return lines.getvalue()
