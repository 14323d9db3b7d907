"""A CSV or TSV file as a sheet's cells, whatever its separator."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from desktop.csv_file import SEPARATORS, QuotationError, decode, records
from desktop.sheets.cells import MOST_ROWS, Grid, SheetError, filled_rows, require_few
from policies.messages import message
from policies.words.vocabulary import fold

SAMPLE_BYTES, SAMPLE_ROWS = 200_000, 200
NO_SHEET = message("That is not a spreadsheet that Handrail can read. Save it as .csv, .xlsx or .ods.")
UNREADABLE = message("Handrail cannot tell how the text in that file is encoded. Save it as “CSV UTF-8” or as .xlsx.")


def read(data: bytes, encoding: str | None, wanted: Collection[str]) -> tuple[Grid, bool]:
    """The cells, and whether their letters are a guess. `wanted` are the folded names that the header may hold."""
    _require_few_lines(data)
    try:
        text, is_unicode, is_whole = decode(data, encoding)
    except (LookupError, UnicodeError):
        raise SheetError(message("“{encoding}” is not an encoding that Handrail knows.", encoding=encoding)) from None
    # Fixed-width exports pad a cell with NUL. Anywhere else it means that this is no text.
    if "\0" in (text := re.sub(r'\0+(?=[,;\t|"\r\n]|$)', "", text) if "\0" in text else text):
        raise SheetError(NO_SHEET)
    if not is_whole:
        raise SheetError(UNREADABLE)
    if hint := re.match(r'"?sep=([^\r\n])"?[\r\n]', text):
        rows = _rows(text, hint[1], skip=1)
    else:
        rows = _rows(text, max(SEPARATORS, key=lambda separator: _fit(text[:SAMPLE_BYTES], separator, wanted)))
    return filled_rows(rows), not (encoding or is_unicode)


def _require_few_lines(data: bytes) -> None:
    """Refuses a long file before the slow work of decoding and splitting it. Quoted line breaks do not count."""
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_ROWS:
        lines = re.finditer(rb"[\w\x80-\xff][^\r\n]*", re.sub(rb'"[^"]+"', b"x", data.replace(b'""', b"")))
        require_few(sum(1 for _ in islice(lines, 2 * MOST_ROWS)))


def _fit(sample: str, separator: str, wanted: Collection[str]) -> tuple[int, int, int]:
    """Known headers first. Then rows that are as wide as one another, and wide."""
    filled = (row for _, row in records(sample, separator, padded=True, strict=False) if "".join(row).strip())
    rows = list(islice(filled, SAMPLE_ROWS))
    named = max(rows, key=lambda row: _known(row, wanted), default=[])
    if _known(named, wanted):
        below = rows[rows.index(named) :]
        return _known(named, wanted), len(named), sum(len(row) == len(named) for row in below)
    width, count = next(iter(Counter(len(row) for row in rows if len(row) > 1).most_common(1)), (1, 0))
    return (0, count, width) if (rows and len(rows[0]) > 1) or count > len(rows) / 2 else (0, 0, -count)


def _known(row: list[str], wanted: Collection[str]) -> int:
    return sum(fold(cell.casefold()) in wanted for cell in row)


def _rows(text: str, separator: str, skip: int = 0) -> Iterator[list[str]]:
    try:
        for _, row in records(text, separator, skip=skip, padded=True):
            # ="007" is how exports keep Excel from dropping the zeros.
            yield [cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell for cell in row]
    except QuotationError as error:
        raise SheetError(
            message("A quotation mark on line {line} is out of place or never closed. Mend it.", line=error.line)
        ) from None
