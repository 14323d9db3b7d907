"""Reads CSV and TSV, whatever their encoding and separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

import chardet

from desktop.sheets.cells import Grid, SheetError, filled_rows
from policies.words.vocabulary import fold

SEPARATORS = ",;\t|"
SAMPLE_BYTES, SAMPLE_ROWS = 200_000, 200
NO_SHEET = "That is not a spreadsheet that Handrail can read. Save it as .csv, .xlsx or .ods."
UNREADABLE = "Handrail cannot tell how the text in that file is encoded. Save it as “CSV UTF-8” or as .xlsx."


def read(text: str, wanted: Collection[str]) -> Grid:
    """`wanted` are the folded names that the header may hold."""
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    if "\0" in text:
        raise SheetError(NO_SHEET)
    if hint := re.match(r'"?sep=([^\r\n])"?[\r\n]', text):
        return filled_rows(_rows(text[hint.end() :], hint[1]))
    sample = text[:SAMPLE_BYTES]
    return filled_rows(_rows(text, max(SEPARATORS, key=lambda separator: _fit(sample, separator, wanted))))


def decode(data: bytes, encoding: str | None) -> tuple[str, bool]:
    """The text, and whether its letters are a guess, as they are in a file that is not Unicode."""
    name = encoding or chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True)["encoding"]
    if name is None:
        raise SheetError(NO_SHEET)
    try:
        return data.decode(name), not encoding and not name.lower().startswith(("utf", "ascii"))
    except LookupError:
        raise SheetError(f"“{name}” is not an encoding that Handrail knows.") from None
    except UnicodeError:
        raise SheetError(UNREADABLE) from None


def _fit(sample: str, separator: str, wanted: Collection[str]) -> tuple[int, int, int]:
    """Known headers first. Then rows that are as wide as one another, and wide."""
    rows: Grid = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        rows.extend(islice((row for row in reader if "".join(row).strip()), SAMPLE_ROWS))
    named = max(rows, key=lambda row: _known(row, wanted), default=[])
    if _known(named, wanted):
        below = rows[rows.index(named) :]
        return _known(named, wanted), len(named), sum(len(row) == len(named) for row in below)
    width, count = next(iter(Counter(len(row) for row in rows if len(row) > 1).most_common(1)), (1, 0))
    return (0, count, width) if (rows and len(rows[0]) > 1) or count > len(rows) / 2 else (0, 0, -count)


def _known(row: list[str], wanted: Collection[str]) -> int:
    return sum(fold(cell.casefold()) in wanted for cell in row)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    line = 0
    try:
        for row in reader:
            line = reader.line_num
            # ="007" is how exports keep Excel from dropping the zeros.
            yield [cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell for cell in row]
    except csv.Error:
        raise SheetError(f"A quotation mark on line {line + 1} is out of place or never closed. Mend it.") from None
