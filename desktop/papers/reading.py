"""Reads one page of a file of any kind. It runs in a process of its own: see `apart.py`."""

import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from browser.protocol.failures import RunError
from browser.protocol.papers import PaperError, PaperPage, Passage, require_page
from desktop.csv_file import decode

PAGE_LETTERS = 12_000
LARGEST_TEXT = 50 * 1024 * 1024
REFUSED = 3
"""The exit code with which the output is the reason."""
OLD_OFFICE = "It is an old Word or Excel file, or one with a password. The person can save a copy as PDF."
UNKNOWN = "Handrail reads PDFs, photos, Word documents (.docx), spreadsheets and plain text, and this is none of them."
MARKUP = (".htm", ".html", ".xhtml", ".mht", ".mhtml", ".svg", ".rtf")
"""As plain text, these would give away the words that they hide."""


def main(path: str, number: str) -> int:
    try:
        output, code = read_page(Path(path), int(number)).model_dump_json(), 0
    except (PaperError, RunError) as error:
        output, code = str(error), REFUSED
    sys.stdout.buffer.write(output.encode())
    return code


def is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return b"%PDF-" in file.read(1024)


def read_page(path: Path, number: int) -> PaperPage:
    """Each reader is imported only for its own kind, since this process starts for every page."""
    with path.open("rb") as file:
        head = file.read(16)
    if not head:
        raise PaperError("It is empty.")
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        raise PaperError(OLD_OFFICE)
    if head.startswith(b"PK\x03\x04"):
        return _office(path, number)
    if is_pdf(path):
        from browser.sight.pdf import read_pdf

        return read_pdf(path, number)
    from desktop.papers.photos import read_photo

    return read_photo(path, number) or _plain(path, number)


def _plain(path: Path, number: int) -> PaperPage:
    if path.stat().st_size > LARGEST_TEXT:
        raise PaperError("It is larger than 50 MB, which is more text than Handrail takes.")
    text, _, is_whole = decode(path.read_bytes())
    is_markup = path.suffix.lower() in MARKUP or text.lstrip()[:20].lower().startswith(
        ("<!doctype html", "<html", "{\\rtf")
    )
    if not is_whole or "\0" in text or is_markup:
        raise PaperError(UNKNOWN)
    return _paged(map(Passage, text.splitlines(keepends=True)), number)


def _office(path: Path, number: int) -> PaperPage:
    from desktop.papers.sheets import is_a_workbook, sheet_passages
    from desktop.papers.word import BODY, WordDocument

    try:
        with ZipFile(path) as archive:
            if is_a_workbook(archive):
                return _paged(sheet_passages(path), number)
            if BODY not in archive.namelist():
                raise PaperError(UNKNOWN)
            page = _paged((document := WordDocument(archive)).passages(), number)
            remark = f"Its pictures are not shown: {len(document.pictures)}. A copy saved as PDF would show them."
            return page.model_copy(update={"remark": remark}) if document.pictures else page
    except (BadZipFile, ParseError, zlib.error, EOFError, RuntimeError):
        raise PaperError("It is damaged, or was not copied whole.") from None


def _paged(passages: Iterable[Passage], number: int) -> PaperPage:
    """A page ends with a line, unless that line is longer than a page."""
    pages, letters, is_full, wanted = 1, 0, False, []
    for passage in _cut(passages):
        if is_full and passage.text.strip():
            pages, letters = pages + 1, 0
        wanted += [passage] if pages == number else []
        letters += len(passage.text)
        is_full = letters >= PAGE_LETTERS * (1 if passage.text.endswith("\n") else 2)
    require_page(number, pages)
    return PaperPage(pages=pages, passages=tuple(wanted))


def _cut(passages: Iterable[Passage]) -> Iterator[Passage]:
    for passage in passages:
        for start in range(0, len(passage.text), PAGE_LETTERS):
            yield passage._replace(text=passage.text[start : start + PAGE_LETTERS])
