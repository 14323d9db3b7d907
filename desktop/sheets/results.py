"""The sheet as it was given, with what became of each row. Every cell is text, so none can run as a formula."""

import io
from collections.abc import Sequence
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell

from desktop.sheets.sheet_order import Result
from desktop.sheets.table import Table
from desktop.store.files import write_whole

WORDS = {
    "to_send": "Not sent yet",
    "done": "Done",
    "unconfirmed": "Sent, not confirmed",
    "maybe_sent": "Maybe sent",
    "not_sent": "Not sent",
}


def save_results(path: Path, table: Table, results: Sequence[Result]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Results")
    sheet.freeze_panes = "A2"

    def text(value: str) -> Cell:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    width = len(table.header)
    sheet.append([text(name) for name in (*table.header, "Result", "Site's reference", "Handrail's note")])
    for cells, result in zip(table.rows, results, strict=True):
        given = [*cells[:width], *[""] * (width - len(cells))]
        sheet.append([text(value) for value in (*given, WORDS[result.state], result.reference, result.note)])
    book.save(data := io.BytesIO())
    write_whole(path, data.getvalue())
