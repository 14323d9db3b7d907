"""Reads CSV and TSV, whatever their encoding and separator."""

import codecs
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from desktop.engine.sheets.cells import Grid, SheetError, filled_rows
from policies.words.vocabulary import fold

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
SEPARATORS = ",;\t|"
SAMPLE_BYTES, SAMPLE_ROWS = 200_000, 200
EVERYDAY_SIGNS = frozenset("€£¥°ºª«»–—‘’“”…§©®×¿¡\xa0")
UNREADABLE = "Handrail cannot tell how the text in that file is encoded. Save it as “CSV UTF-8” or as .xlsx."


def read(data: bytes, wanted: Collection[str], encoding: str | None = None) -> Grid:
    """`wanted` are the folded names that the header may hold."""
    text = decode(data, encoding).removesuffix("\x1a")
    if "\0" in text:
        raise SheetError("That is not a spreadsheet that Handrail can read. Save it as .csv, .xlsx or .ods.")
    if hint := re.match(r'"?sep=([^\r\n])"?[\r\n]', text):
        return filled_rows(_rows(text[hint.end() :], hint[1]))
    sample = text[:SAMPLE_BYTES]
    return filled_rows(_rows(text, max(SEPARATORS, key=lambda separator: _fit(sample, separator, wanted))))


def decode(data: bytes, encoding: str | None) -> str:
    start = data[:400]
    if not encoding and start.count(0) > len(start) // 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), encoding)
    try:
        return data.decode(encoding or "utf-8")
    except LookupError:
        raise SheetError(f"“{encoding}” is not an encoding that Handrail knows.") from None
    except UnicodeError:
        if encoding:
            raise SheetError(UNREADABLE) from None
    if re.search(rb"[a-z][\xc2-\xc3][\x80-\xbf][a-z]", data):
        raise SheetError("That file mixes two encodings, so some letters would come out wrong. Save it as .xlsx.")
    for western in ("cp1252", "mac_roman", "cp850"):
        with suppress(UnicodeError):
            if _reads_well((text := data.decode(western))[:SAMPLE_BYTES]):
                return text
    from charset_normalizer import from_bytes

    # Detection is unreliable on short texts, so it is left for what is plainly not Western.
    if (best := from_bytes(data[:SAMPLE_BYTES]).best()) is None:
        raise SheetError(UNREADABLE)
    return decode(data, best.encoding)


def _reads_well(text: str) -> bool:
    """In the wrong encoding, accents turn into signs, into capitals inside words, or into whole words of accents."""
    odd = total = 0
    for found in re.finditer(r"[^\x00-\x7f]", text):
        letter, before, after = found[0], text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
        total += 1
        if unicodedata.category(letter) in ("Ll", "Lu") and letter not in "ƒµ":
            run = text[found.start() : found.start() + 3]
            odd += (letter.isupper() and before.islower()) or (len(run) == 3 and not re.search(r"[\x00-\x7f]", run))
        else:
            odd += letter not in EVERYDAY_SIGNS or (before.isalpha() and after.isalpha() and letter not in "’\xa0–—")
    return odd <= total // 20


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
