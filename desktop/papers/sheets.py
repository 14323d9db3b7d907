"""A workbook's sheets as text, through the one sheet reader."""

from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from browser.protocol.papers import Passage
from desktop.sheets import workbooks
from desktop.sheets.cells import LARGEST_FILE, TOO_LARGE, SheetError, Unsaved


def is_a_workbook(archive: ZipFile) -> bool:
    names = archive.namelist()
    return "xl/workbook.xml" in names or ("mimetype" in names and archive.read("mimetype").endswith(b".spreadsheet"))


def sheet_passages(path: Path) -> Iterator[Passage]:
    if path.stat().st_size > LARGEST_FILE:
        raise SheetError(TOO_LARGE)
    with workbooks.opened(path) as book:
        for tab in book.tabs.shown:
            layout = book.read(tab)
            inkless = layout.take_inkless()
            yield Passage(f"Sheet: {tab}\n")
            yield from (Passage(f"{text} ", "hidden") for text in inkless)
            for row in layout.seen().grid:
                cells = ("(a formula with no saved value)" if isinstance(cell, Unsaved) else cell for cell in row)
                yield Passage(" | ".join(" ".join(cell.split()) for cell in cells) + "\n")
