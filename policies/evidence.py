"""Finds a model's quotation in what a page really showed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

SHORTEST_EVIDENCE_BYTES = 8
LONGEST_CODE = 600
LOOK_ALIKES = str.maketrans("‘’“”–—‑‹", "''\"\"---<")


def quoted(quotation: str, page: str) -> str | None:
    """The page's own spelling of the quotation, or None."""
    return next((" ".join(page[start:end].split()) for start, end in places(quotation, page)), None)


def places(quotation: str, page: str) -> Iterator[tuple[int, int]]:
    """Where the page holds the quotation. Spacing, case, the style of quotes and the coding of accents may differ."""
    letters = "".join(plain(quotation).strip("\"' ").split())
    if not letters:
        return
    # "HB-482" must not pass for "HB-4821". Scripts without spaces have no such edges.
    before = r"(?<![a-z0-9])" if letters[0].isascii() and letters[0].isalnum() else ""
    after = r"(?![a-z0-9])" if letters[-1].isascii() and letters[-1].isalnum() else ""
    pattern = before + r"\s*".join(map(_either_coding, letters)) + after
    yield from (found.span() for found in re.finditer(pattern, page.translate(LOOK_ALIKES), re.IGNORECASE))


def is_scrap(words: str, known: Iterable[str]) -> bool:
    """A few letters prove nothing, and neither does what the run typed or was shown beforehand."""
    return len(words.encode()) < SHORTEST_EVIDENCE_BYTES or any(quoted(words, value) for value in known)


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


def _either_coding(letter: str) -> str:
    apart = unicodedata.normalize("NFD", letter)
    return re.escape(letter) if apart == letter else f"(?:{re.escape(letter)}|{re.escape(apart)})"
