"""The item and the date of an excerpt. Each is given only when sure, since empty is better than wrong."""

import re
from collections.abc import Iterable, Iterator, Sequence

from policies.amounts import amounts_in
from policies.bill import repeats, total_in
from policies.dates import dates_in
from policies.excerpt import Excerpt, Line, is_a_title, tidy
from policies.risk.labels import is_a_choice
from policies.words.vocabulary import fold, only, says

NO_ITEM = ("charge", "total", "part_total", "grand_total", "within", "left_out", "charged", "saving", "price_label")


def item_in(excerpt: Excerpt, buying: bool) -> str | None:
    """What the page labels as the item; else a row's first words; else its one title and what its bill lists."""
    lines = [line for line in excerpt.lines if line.steady is None]
    named = [text for text in _labelled(lines, "item_label") if not only(text, "charge", "total", "column")]
    if named:
        return _sole(text.split("\t")[0] for text in named)
    if excerpt.sort == "row":
        titles = [line for line in lines[:3] if line.heading and "?" not in line.text]
        cells = (cell.strip() for line in (titles or lines)[:2] for cell in line.text.split("\t"))
        return next((tidy(cell) for cell in cells if _is_a_name(cell)), None)
    if not buying:
        return None
    title = _sole(line.text.split("\t")[0] for line in lines if line.heading and is_a_title(line.text))
    total = total_in(lines)
    billed = dict.fromkeys(filter(None, map(_billed, lines[: total.place] if total else ())))
    return tidy(": ".join(filter(None, (title, "; ".join(name for name in billed if name != title))))) or None


def date_in(excerpt: Excerpt, booking: bool) -> str | None:
    """The date that the page labels as such; else, in a row or a booking, the only one that there is."""
    lines = [line for line in excerpt.lines if line.steady is None]
    if labelled := [date for text in _labelled(lines, "date_label") for date in _dates(text)]:
        return _sole(labelled)
    return _sole(date for line in lines for date in _dates(line.text)) if booking or excerpt.sort == "row" else None


def step_in(lines: Iterable[Line]) -> tuple[int, int] | None:
    """(2, 3) on a page that says "Step 2 of 3"."""
    for line in lines:
        match = re.search(r"(\w+)\s+(\d\d?)\s*(/|\s\w+\s)\s*(\d\d?)\b", line.text[:400])
        if match and says(match[1], "step") and (match[3] == "/" or says(match[3], "of")):
            return int(match[2]), int(match[4])
    return None


def _sole(texts: Iterable[str]) -> str | None:
    """The one text, or the one of which all others are a part."""
    found = [tidy(text) for text in texts]
    longest = max(found, key=len, default="")
    return longest if longest and all(text in longest for text in found) else None


def _dates(text: str) -> Iterator[str]:
    for match in dates_in(text):
        if not says(text[: match.start()], "other_date"):
            yield match[0] if match[0].lower().endswith("m.") else match[0].rstrip(".")


def _labelled(lines: Sequence[Line], concept: str) -> Iterator[str]:
    for line in lines:
        parts = re.split(r":\s|\t", line.text, maxsplit=1)
        if len(parts) == 2 and len(parts[0]) < 30 and only(parts[0], concept):
            yield re.split(r"\.\s+\w+:", parts[1])[0]


def _is_a_name(cell: str) -> bool:
    figures = amounts_in(cell) or dates_in(cell) or is_a_choice(cell) or only(cell, "weekday", "month")
    return not figures and 2 < sum(map(str.isalpha, cell)) < 80 and not re.fullmatch(r"[#A-Z\d-]*\d[A-Z\d-]*", cell)


def _billed(line: Line) -> str | None:
    sums = amounts_in(line.text)
    # A bill's line ends in its price. One that goes on is a sentence.
    if not sums or line.heading or repeats(line.text) or len(line.text) - sums[-1].end > 20:
        return None
    name, *others = line.text[: sums[0].start].strip(" \t:-–—·").split("\t")
    if len(fold(name)) < 3 or len(name) > 80 or says(name, *NO_ITEM):
        return None
    count = next((cell for cell in others if cell.strip().isdigit()), "").strip()
    return f"{count} × {name}" if count else name
