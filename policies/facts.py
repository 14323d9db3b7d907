"""Reads the facts of a deal from a page's visible lines. What cannot be read stays None: it is never guessed."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from policies.amounts import Amount, amounts_in
from policies.controls import Surroundings
from policies.deal import Money
from policies.words.vocabulary import fold, meanings, only, phrases, says

_LONGEST = 160
_TIME = r"\d{1,2}(?:[:h]\d\d(?:\s?[ap]\.?m\b\.?)?|\s?[ap]\.?m\b\.?|h\b)(?:\sUhr|\suur)?"
_INSTALMENTS = re.compile(r"\b(?:[2-9]|[1-4]\d)\s?[x×]\s+(?:de|of)\b|\b(?:em|en|in)\s+(?:até\s+)?\d+\s?[x×]", re.I)


class Line(NamedTuple):
    text: str
    """Its columns are set apart by tabs."""
    heading: bool = False


def read_facts(lines: Sequence[Line], label: str = "") -> Surroundings:
    """`label` is that of the control about to be pressed."""
    lines = [Line(line.text[:400], line.heading) for line in lines]
    place, amount, total = _total(lines)
    if (own := amounts_in(label)) and says(label, "pay", "final", "book") and not (amount and _repeats(label)):
        amount, total = own[0].shown, own[0].money
    return Surroundings(
        headings=tuple(_tidy(line.text) for line in lines if line.heading)[:8],
        item=_item(lines, place),
        date=_date(lines, place),
        amount=amount,
        total=total,
        recurring=next((_tidy(line.text) for line in lines if _repeats(line.text)), None),
        step=next(filter(None, (_step(line.text) for line in lines)), None),
    )


def _tidy(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def _total(lines: Sequence[Line]) -> tuple[int, str | None, Money | None]:
    """The last total of the strongest wording, since a bill adds up downward. Also gives its line's number."""
    best: tuple[int, str | None, Money | None] = (len(lines), None, None)
    strongest = 0
    for place, line in enumerate(lines):
        if not says(line.text, "total", "grand_total"):
            continue
        found = meanings(line.text, "grand_total", "total", "part_total")
        strength = 2 if "grand_total" in found else 1 if "total" in found else 0
        if strength and (read := _sum_beside(line.text, lines[place + 1 : place + 3])):
            larger = bool(read[1] and best[2] and read[1].value > best[2].value)
            if strength >= strongest or larger:
                best, strongest = (place, *read), strength
    return best


def _sum_beside(text: str, below: Sequence[Line]) -> tuple[str, Money | None] | None:
    starts = (match.start() for match in re.finditer(r"\S+", text) if says(match[0], "total"))
    tail = text[next(starts, 0) :]
    for part in (re.sub(r"\(.*?\)", " ", tail), tail, text):
        if sums := amounts_in(part):
            return _largest(sums)
    for line in below:
        sums = amounts_in(line.text)
        if sums and len(fold(line.text[: sums[0].start].rpartition("\t")[2])) < 3 and len(line.text) < 60:
            return _largest(sums)
    last = re.split(r"[\t:]", text)[-1].strip()
    if only(last, "free"):
        return last, Money(value=Decimal(0), currency="")
    bare = re.search(r"\d[\d.,]*[.,]\d\d$", text)
    return (bare[0], None) if bare else None


def _largest(sums: list[Amount]) -> tuple[str, Money]:
    """A total's line may also name its tax, or the same sum in another currency."""
    same = (amount for amount in sums if amount.money.currency == sums[0].money.currency)
    largest = max(same, key=lambda amount: amount.money.value)
    return largest.shown, largest.money


def _repeats(text: str) -> bool:
    if not any(map(str.isdigit, text)):
        return says(text, "renewal")
    sums = amounts_in(text)
    per = any(re.match(r"\s*/", text[a.end :]) and says(text[a.end : a.end + 10], "period") for a in sums)
    return says(text, "renewal") or per or bool(sums and (says(text, "recurring") or _INSTALMENTS.search(text)))


def _step(text: str) -> tuple[int, int] | None:
    match = re.search(r"(\w+)\s+(\d\d?)\s*(/|\s\w+\s)\s*(\d\d?)\b", text)
    if match and says(match[1], "step") and (match[3] == "/" or says(match[3], "of")):
        return int(match[2]), int(match[4])
    return None


def _labelled(lines: Sequence[Line], concept: str) -> Iterable[str]:
    for line in lines:
        parts = re.split(r":\s|\t", line.text, maxsplit=1)
        if len(parts) == 2 and len(parts[0]) < 30 and only(parts[0], concept):
            yield parts[1]


def _item(lines: Sequence[Line], total: int) -> str | None:
    """The page's subject, then what the bill lists above its total."""
    named = (text for text in _labelled(lines, "item_label") if not only(text, "charge", "total", "column"))
    titles = (line.text.split("\t")[0] for line in lines if line.heading and not _is_boilerplate(line.text))
    subject = next(iter(named), None) or next(titles, None)
    billed = (
        [name for line in lines[max(0, total - 12) : total] if (name := _billed(line))] if total < len(lines) else []
    )
    billed = [name for name in dict.fromkeys(billed) if name != subject]
    return _tidy(": ".join(filter(None, (subject, "; ".join(billed))))) or None


def _is_boilerplate(heading: str) -> bool:
    words = re.sub(r"\d+", " ", heading)
    return not fold(words) or only(words, "page_title", "review", "final", "basket", "next")


def _billed(line: Line) -> str | None:
    sums = amounts_in(line.text)
    # A bill's line ends in its price. One that goes on is a sentence.
    if not sums or line.heading or _repeats(line.text) or len(line.text) - sums[-1].end > 20:
        return None
    name, *others = line.text[: sums[0].start].strip(" \t:-–—·").split("\t")
    if len(fold(name)) < 3 or len(name) > 80 or says(name, "charge", "total", "part_total", "grand_total", "inclusive"):
        return None
    count = next((cell for cell in others if cell.strip().isdigit()), "").strip()
    return f"{count} × {name}" if count else name


@cache
def _dates() -> re.Pattern[str]:
    month, weekday = ("|".join(sorted(phrases(name), key=len, reverse=True)) for name in ("month", "weekday"))
    day, year = r"\d{1,2}(?:st|nd|rd|th|er|º|\.)?", r"(?:,?\s(?:de\s)?(?:19|20)\d\d)?"
    days = rf"{day}(?:\s?[-–]\s?{day})?"
    date = (
        rf"(?:(?:{weekday})\.?,?\s)?(?:{days}\s(?:de\s|of\s)?(?:{month})\b\.?{year}|(?:{month})\.?\s{days}(?![\d:]){year}"
        r"|\d{4}-\d\d-\d\d|\d{1,2}[/.-]\d{1,2}[/.-](?:\d{4}|\d\d)(?![\d.]\d)|\d{4}年\d{1,2}月\d{1,2}日)"
        rf"(?:[,\s·|–-]+(?:(?:at|às|a las|à|um|alle|om)\s)?{_TIME}(?:\s?[-–]\s?{_TIME})?)?"
    )
    return re.compile(rf"(?<![\w.]){date}(?:\s?(?:[-–—→]|to|a|au|bis|al|tot)\s?{date})?", re.IGNORECASE)


def _date(lines: Sequence[Line], total: int) -> str | None:
    """A date that the page labels as such; else one in the bill; else the first."""
    bill = lines[max(0, total - 12) : total] if total < len(lines) else []
    plain = (line.text for line in (*bill, *lines) if re.search(r"\d", line.text))
    for text in (*_labelled(lines, "date_label"), *plain):
        if (match := _dates().search(text)) and not says(text[: match.start()], "other_date"):
            return _tidy(match[0]).rstrip(".") if not match[0].lower().endswith("m.") else _tidy(match[0])
    return None
