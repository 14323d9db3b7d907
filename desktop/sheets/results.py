"""The sheet as it was given, with what became of each row. Every cell is text, so none can run as a formula."""

import io
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell

from desktop.language.catalogues import spoken, terminal_languages
from desktop.language.formats import Formats
from desktop.sheets.sheet_order import Result, results_path
from desktop.sheets.table import RESULT_HEADINGS, Table
from desktop.store.files import write_whole
from desktop.store.store import Store
from policies.messages import message

WORDS = {
    "to_send": message("Not sent yet"),
    "done": message("Done"),
    "unconfirmed": message("Sent, not confirmed"),
    "maybe_sent": message("Maybe sent"),
    "not_sent": message("Not sent"),
}


def save_results(store: Store, run: str, table: Table, results: Sequence[Result]) -> None:
    """In the person's language, whichever process has the run."""
    formats = Formats()
    if (language := spoken(store.settings().language, terminal_languages())) != "en":
        formats.speak(language)
    book = Workbook(write_only=True)
    sheet = book.create_sheet(formats.tr("Results"))
    sheet.freeze_panes = "A2"

    def text(value: str) -> Cell:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", formats.translated(value)))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    width = len(table.header)
    sheet.append([text(name) for name in (*table.header, *RESULT_HEADINGS)])
    for cells, result in zip(table.rows, results, strict=True):
        given = [*cells[:width], *[""] * (width - len(cells))]
        sheet.append([text(value) for value in (*given, WORDS[result.state], result.reference, result.note)])
    book.save(data := io.BytesIO())
    write_whole(results_path(store, run), data.getvalue())
