"""Reads the sheets of .xlsx and .ods files. Formulas give the value that was saved with them, and are never run."""

import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from desktop.sheets.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    ROWS_ABOVE_HEADER,
    TOO_LONG,
    Grid,
    Number,
    SheetError,
    filled_rows,
)
from policies.messages import message

LARGEST_UNPACKED = 600 * 1024 * 1024
TABLE, OFFICE, TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text"))
CONFIG, STYLE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("config", "style"))
XLSX_MARKS = rb"<(?:\w+:)?(?:v|is)>", rb"</(?:\w+:)?row>"
DAMAGED = message(
    "That file is damaged, or is not a spreadsheet. Open it in your spreadsheet program and save it again."
)


def tabs(path: Path) -> tuple[list[str], str | None]:
    """The names of the sheets that are not hidden, and of the one that the file opens on."""
    with _opened(path) as archive:
        if "content.xml" in archive.namelist():
            return [name for name, _ in _ods_tables(archive.open("content.xml"), None)], _ods_opens_on(archive)
        # Merely loading a long sheet can take openpyxl seconds.
        if len(sheets := [name for name in archive.namelist() if re.fullmatch(r"xl/worksheets/[^/]+", name)]) == 1:
            _count(archive.open(sheets[0]), *XLSX_MARKS)
        with _workbook(path) as book:
            shown = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return shown, book.active.title if book.active else None


def read(path: Path, tab: str) -> Grid:
    with _opened(path) as archive:
        if "content.xml" in archive.namelist():
            return next(grid for name, grid in _ods_tables(archive.open("content.xml"), tab) if name == tab)
        with _workbook(path) as book:
            sheet = book[tab]
            _count(archive.open(sheet._worksheet_path), *XLSX_MARKS)
            # Some programs state the sheet's size wrongly, and rows beyond it would be lost.
            sheet.reset_dimensions()
            return filled_rows([_xlsx_text(cell) for cell in row[:MOST_COLUMNS]] for row in sheet.iter_rows())


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise SheetError(
                    message("That spreadsheet holds far more than Handrail takes. Split it into smaller files.")
                )
            yield archive
    except (BadZipFile, ParseError, zlib.error, LookupError, ValueError, TypeError, OSError, RuntimeError) as error:
        raise SheetError(DAMAGED) from error


@contextmanager
def _workbook(path: Path) -> Iterator[Any]:
    from openpyxl import load_workbook

    # Given a file rather than a name, openpyxl does not judge it by its ending.
    with (
        warnings.catch_warnings(action="ignore"),
        path.open("rb") as file,
        closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book,
    ):
        yield book


def _count(markup: IO[bytes], value: bytes, row_end: bytes) -> None:
    """Refuses a long sheet from its raw markup, many times faster than parsing it would."""
    rows, has_value = 0, re.compile(value).search
    while chunk := markup.read(1 << 22):
        rows += sum(1 for row in re.split(row_end, chunk)[:-1] if has_value(row))
        if rows > MOST_ROWS + ROWS_ABOVE_HEADER:
            raise SheetError(TOO_LONG)


def _xlsx_text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool():
            return "yes" if cell.value else "no"
        case int() | float():
            return _number(cell.value, cell.number_format or "")
        case datetime() | date() | time():
            return _moment(cell.value.isoformat())
        case timedelta():
            return "{:02}:{:02}".format(*divmod(round(cell.value.total_seconds() / 60), 60))
    return str(cell.value)


def _number(value: float, shown_as: str) -> str:
    """As the person sees it where that differs in more than looks: 007, 01310-100, 15%."""
    number = Decimal(value) if isinstance(value, int) else Decimal(f"{value:.15g}")
    mask = re.sub(r'[\\"]', "", shown_as)
    if number == int(number) >= 0 and re.fullmatch(r"00[0 ./-]*", mask) and not re.fullmatch(r"0+\.0+", mask):
        digits = str(int(number)).zfill(mask.count("0"))
        each = iter(digits)
        return re.sub("0", lambda _: next(each), mask) if len(digits) == mask.count("0") else digits
    if mask.endswith("%"):
        return f"{(number * 100).normalize():f}%"
    places = re.search(r"0\.(0+)", mask)
    padded = f"{number:.{len(places[1])}f}" if places else f"{number:f}"
    return Number(padded if Decimal(padded) == number else f"{number:f}")


def _moment(iso: str) -> str:
    plain = re.sub(r"\.\d+$", "", iso).removesuffix("T00:00:00").replace("T", " ")
    return re.sub(r"(\d\d:\d\d):00$", r"\1", plain)


def _ods_opens_on(archive: ZipFile) -> str | None:
    if "settings.xml" not in archive.namelist():
        return None
    items = (element for _, element in iterparse(archive.open("settings.xml")))
    return next((item.text for item in items if item.get(f"{CONFIG}name") == "ActiveTable"), None)


def _ods_tables(markup: IO[bytes], wanted: str | None) -> Iterator[tuple[str, Grid]]:
    """Each visible table's name. Only the wanted one comes with its rows."""
    _count(markup, rb"<text:p", rb"</table:table-row>")
    markup.seek(0)
    events = iterparse(markup, ("start", "end"))
    hidden = set()
    for event, element in events:
        if event == "end" and element.tag == f"{STYLE}style":
            if any(part.get(f"{TABLE}display") == "false" for part in element):
                hidden.add(element.get(f"{STYLE}name", ""))
        elif event == "start" and element.tag == f"{TABLE}table" and element.get(f"{TABLE}style-name") not in hidden:
            name = element.get(f"{TABLE}name", "")
            yield name, filled_rows(_ods_rows(events, keep=name == wanted))


def _ods_rows(events: Iterator[tuple[str, Element]], keep: bool) -> Iterator[list[str]]:
    for event, element in events:
        if event == "end" and element.tag == f"{TABLE}table":
            return
        if event == "end" and element.tag == f"{TABLE}table-row":
            row: list[str] = []
            for cell in element if keep else ():
                times = int(cell.get(f"{TABLE}number-columns-repeated", 1))
                row += [_ods_text(cell)] * min(times, MOST_COLUMNS - len(row))
            for _ in range(int(element.get(f"{TABLE}number-rows-repeated", 1)) if "".join(row).strip() else 0):
                yield row
            element.clear()


def _ods_text(cell: Element) -> str:
    shown = "\n".join(map(_ods_words, cell.findall(f"{TEXT}p")))
    match cell.get(f"{OFFICE}value-type"):
        case "date":
            return _moment(cell.get(f"{OFFICE}date-value", shown))
        case "boolean":
            return "yes" if cell.get(f"{OFFICE}boolean-value") == "true" else "no"
        case "time" if clock := re.match(r"PT(\d+)H(\d+)M", cell.get(f"{OFFICE}time-value", "")):
            return f"{int(clock[1]):02}:{int(clock[2]):02}"
        case "float" | "currency" if not re.fullmatch(r"0\d[\d ./-]*", shown):
            places = re.search(r"[.,](\d\d?)\D*$", shown)
            return _number(float(cell.get(f"{OFFICE}value", "")), f"0.{'0' * len(places[1])}" if places else "")
    return shown


def _ods_words(part: Element) -> str:
    spaces = {f"{TEXT}s": " " * min(int(part.get(f"{TEXT}c", 1)), 100), f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
    inner = "".join(_ods_words(child) + (child.tail or "") for child in part)
    return spaces.get(part.tag, "") + (part.text or "") + inner
