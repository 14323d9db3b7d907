"""The one CSV reader, for sheets and for exported passwords. It neither trims nor converts a cell."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

SEPARATORS = ",;\t|"
LARGEST_CELL = 50_000_000
LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")


class Decoded(NamedTuple):
    text: str
    is_unicode: bool
    """If not, nothing in the file says which letters its bytes above ASCII stand for."""
    is_whole: bool
    """False when some bytes did not fit the encoding, and were replaced."""


class QuotationError(ValueError):
    """Past a stray quotation mark, nothing says where one cell ends and the next begins."""

    def __init__(self, line: int) -> None:
        self.line = line


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Raises LookupError if `encoding` names none."""
    encoding = encoding or _encoding_of(data)
    try:
        text, is_whole = data.decode(encoding), True
    except UnicodeError:
        text, is_whole = data.decode(encoding, "replace"), False
    is_unicode = is_whole and encoding.lower().startswith(("utf-8", "utf-16", "utf-32"))
    return Decoded(text.lstrip("\ufeff").removesuffix("\x1a"), is_unicode, is_whole)


def records(
    text: str, separator: str, *, skip: int = 0, padded: bool = False, escape: str | None = None, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each row after the first `skip` lines, with the line that it starts on. `padded`: spaces follow separators."""
    csv.field_size_limit(LARGEST_CELL)
    lines = (line[0] for line in islice(LINE.finditer(text), skip, None))
    reader = csv.reader(lines, delimiter=separator, escapechar=escape, skipinitialspace=padded, strict=strict)
    start = skip + 1
    try:
        for cells in reader:
            yield start, cells
            start = skip + reader.line_num + 1
    except csv.Error:
        raise QuotationError(start) from None


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this breaks only where CSV does."""
    return LINE.findall(text)


def _encoding_of(data: bytes) -> str:
    # A detector can take plain ASCII for UTF-7 or HZ, which would change a password.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    return chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"] or "ascii"
