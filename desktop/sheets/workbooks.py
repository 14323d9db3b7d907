"""Opens .xlsx and .ods files. Formulas give the value that was saved with them, and are never run."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from desktop.sheets.cells import SheetError
from desktop.sheets.layout import TOO_FULL, Layout, Tabs
from desktop.sheets.ods import Ods
from policies.messages import message

LARGEST_UNPACKED = 1024 * 1024 * 1024
BAD_FILE = (BadZipFile, ParseError, zlib.error, OSError, EOFError, RuntimeError)
BAD_CONTENT = (LookupError, ValueError, TypeError, ArithmeticError)
DAMAGED = message(
    "That file is damaged, or is not a spreadsheet. Open it in your spreadsheet program and save it again."
)


class Workbook(Protocol):
    tabs: Tabs

    def read(self, tab: str) -> Layout: ...


@contextmanager
def opened(path: Path) -> Iterator[Workbook]:
    from desktop.sheets.xlsx import Xlsx  # It loads openpyxl, which a CSV does not need.

    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise SheetError(TOO_FULL)
            yield Ods(archive) if "content.xml" in archive.namelist() else Xlsx(archive)
    except (*BAD_FILE, *BAD_CONTENT) as error:
        raise SheetError(DAMAGED) from error
