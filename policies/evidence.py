"""Finds a model's quotation in what a page really showed."""

import re
import unicodedata
from collections.abc import Iterable

SHORTEST_EVIDENCE_BYTES = 8
LONGEST_CODE = 600
LOOK_ALIKES = str.maketrans("‘’“”–—‑‹", "''\"\"---<")


def quoted(quotation: str, page: str) -> str | None:
    """The page's own spelling of the quotation, or None. Spacing, case and the style of quotes may differ."""
    letters = "".join(plain(quotation).strip("\"' ").split())
    if not letters:
        return None
    page = unicodedata.normalize("NFC", page)
    # "HB-482" must not pass for "HB-4821". Scripts without spaces have no such edges.
    before = r"(?<![a-z0-9])" if letters[0].isascii() and letters[0].isalnum() else ""
    after = r"(?![a-z0-9])" if letters[-1].isascii() and letters[-1].isalnum() else ""
    found = re.search(before + r"\s*".join(map(re.escape, letters)) + after, plain(page), re.IGNORECASE)
    return " ".join(page[found.start() : found.end()].split()) if found else None


def evidence(quotation: str, page: str, typed: Iterable[str]) -> str | None:
    """As `quoted`, but a scrap proves nothing, and neither do words that the run typed in itself."""
    found = quoted(quotation, page)
    if found is None or len(found.encode()) < SHORTEST_EVIDENCE_BYTES:
        return None
    return None if any(quoted(found, value) for value in typed) else found


def code_between(first: str, last: str, page: str) -> str | None:
    """A payment code, cut from the page by its two ends so that no model retypes it. None unless it is the only one."""
    first, last = first.strip(), last.strip()
    if not (first and last):
        return None
    ends = rf"(?<![A-Za-z0-9])(?={re.escape(first)})[^\n]{{0,{LONGEST_CODE}}}{re.escape(last)}(?![A-Za-z0-9])"
    codes = set(re.findall(ends, page))
    return codes.pop() if len(codes) == 1 else None


def plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(LOOK_ALIKES)
