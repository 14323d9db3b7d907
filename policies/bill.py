"""What an excerpt says will be charged, and whatever leaves that in doubt."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from policies.amounts import Amount, amounts_in
from policies.deal import Money
from policies.excerpt import Excerpt, Line, spelled
from policies.words.vocabulary import fold, meanings, only, says

_INSTALMENTS = re.compile(r"\b(?:[2-9]|[1-4]\d)\s?[x×]\s+(?:de|of)\b|\b(?:em|en|in)\s+(?:até\s+)?\d+\s?[x×]", re.I)


class Total(NamedTuple):
    place: int
    """The number of the line that holds the sum."""
    shown: str
    money: Money | None


class Bill(NamedTuple):
    amount: str | None
    total: Money | None
    recurring: str | None
    unexplained: str | None


def read_bill(excerpt: Excerpt, label: str, buying: bool = True) -> Bill:
    """The total is the largest that the lines and the label could mean. If `buying`, a lone price is one too."""
    lines = excerpt.lines
    stated = total_in(lines) or (_lone_price(lines) if buying else None)
    total, doubts = stated, list(_doubts(excerpt, stated)) if buying or stated else []
    if (own := amounts_in(label)) and not (stated and repeats(label)):
        asked = Total(len(lines), *_largest(own))
        doubts += [label] * bool((stated and stated.money != asked.money) or _is_partial(label))
        if not (stated and stated.money and asked.money and stated.money.value >= asked.money.value):
            total = asked
        if stated is None:
            doubts = [*_doubts(excerpt, asked), *([label] * _is_partial(label))]
    terms = (text for text in (*(line.text for line in (*lines, *excerpt.around)), label) if repeats(text))
    recurring = next((text for text in terms if not _is_offer(text)), None)
    return Bill(
        total.shown if total else None,
        total.money if total else None,
        recurring and spelled(recurring),
        spelled(doubts[0]) if doubts else None,
    )


def total_in(lines: Sequence[Line]) -> Total | None:
    """The last total of the strongest wording, since a bill adds up downward."""
    best, strongest = None, 0
    for place, line in enumerate(lines):
        if not says(line.text, "total", "grand_total"):
            continue
        found = meanings(line.text, "grand_total", "total", "part_total")
        strength = 2 if "grand_total" in found else 1 if "total" in found else 0
        if strength and (read := _sum_beside(lines, place)):
            larger = best and read.money and best.money and read.money.value > best.money.value
            if strength >= strongest or larger:
                best, strongest = read, strength
    return best


def repeats(text: str) -> bool:
    if not any(map(str.isdigit, text)):
        return says(text, "renewal")
    sums = amounts_in(text)
    per = any(re.match(r"\s*/", text[a.end :]) and says(text[a.end : a.end + 10], "period") for a in sums)
    return says(text, "renewal") or per or bool(sums and (says(text, "recurring") or _INSTALMENTS.search(text)))


def _sum_beside(lines: Sequence[Line], place: int) -> Total | None:
    text = lines[place].text
    starts = (match.start() for match in re.finditer(r"\S+", text) if says(match[0], "total"))
    tail = text[next(starts, 0) :]
    for part in (re.sub(r"\(.*?\)", " ", tail), tail, text):
        if sums := amounts_in(part):
            return Total(place, *_largest(sums))
    for below, line in enumerate(lines[place + 1 : place + 3], place + 1):
        sums = amounts_in(line.text)
        if sums and len(fold(line.text[: sums[0].start].rpartition("\t")[2])) < 3 and len(line.text) < 60:
            return Total(below, *_largest(sums))
    last = re.split(r"[\t:]", text)[-1].strip()
    if only(last, "free"):
        return Total(place, last, Money(value=Decimal(0), currency=""))
    bare = re.search(r"\d[\d.,]*[.,]\d\d$", text)
    return Total(place, bare[0], None) if bare else None


def _lone_price(lines: Sequence[Line]) -> Total | None:
    priced = [(place, amount) for place, line in enumerate(lines) for amount in amounts_in(line.text)]
    priced = [(place, amount) for place, amount in priced if not repeats(lines[place].text)]
    if len({amount.money for _, amount in priced}) > 1:
        priced = [(place, amount) for place, amount in priced if only(lines[place].text[: amount.start], "price_label")]
    if len({amount.money for _, amount in priced}) != 1:
        return None
    place, amount = priced[-1]
    return Total(place, amount.shown, amount.money)


def _largest(sums: list[Amount]) -> tuple[str, Money]:
    """A total's line may also name its tax, or the same sum in another currency."""
    same = (amount for amount in sums if amount.money.currency == sums[0].money.currency)
    largest = max(same, key=lambda amount: amount.money.value)
    return largest.shown, largest.money


def _doubts(excerpt: Excerpt, total: Total | None) -> Iterator[str]:
    texts = [line.text for line in excerpt.lines]
    if total is None or total.money is None:
        yield from (text for text in texts if amounts_in(text))
        return
    above, own, below = texts[: total.place], texts[total.place : total.place + 1], texts[total.place + 1 :]
    others = [amount for text in own for amount in amounts_in(text) if amount.money != total.money]
    yield from (text for text in own if _is_partial(text) or (others and not _is_explained(text)))
    adds_up = total_in(excerpt.lines) is not None
    if not adds_up:
        yield from (text for text in above if _is_partial(text) and amounts_in(text))
    parts = [
        text for text in above if amounts_in(text) and not _is_explained(text) and not says(text, "part_total", "total")
    ]
    reduced = any(says(text, "saving") and amounts_in(text) for text in texts)
    if adds_up and not reduced and sum(amounts_in(text)[-1].money.value for text in parts) > total.money.value:
        yield from reversed(parts)
    for text in (*above, *(line.text for line in excerpt.around)):
        larger = any(amount.money.value > total.money.value for amount in amounts_in(text))
        if says(text, "charged", "left_out") and amounts_in(text) and (larger or text not in above or not adds_up):
            yield from [text] * (not _is_explained(text))
    for text in below:
        # "You will be charged €12" repeats the total, and "Booking fee €12" adds to it.
        repeated = () if says(text, "charge") else (total.money,)
        more = any(amount.money.value and amount.money not in repeated for amount in amounts_in(text))
        if more and not _is_explained(text):
            yield text
    yield from filter(_adds_without_a_sum, (*texts, *(line.text for line in excerpt.around)))


def _adds_without_a_sum(text: str) -> bool:
    """ "Booking fee not included", or "A 10% service charge will be added"."""
    return not amounts_in(text) and says(text, "left_out") and ("%" in text or says(text, "charge", "charged"))


def _is_partial(text: str) -> bool:
    """It gives a price for each of several, or leaves something out."""
    signs = any(re.match(r"\s*[/+]", text[amount.end :]) for amount in amounts_in(text))
    return signs or says(text, "rate", "left_out")


def _is_explained(text: str) -> bool:
    return (says(text, "within", "saving") and not says(text, "left_out")) or _is_offer(text)


def _is_offer(text: str) -> bool:
    """ "Or 3 instalments of €4" is another way to pay, which nobody has chosen."""
    by_parts = says(text, "instalments") or _INSTALMENTS.search(text)
    return bool(by_parts) and says(text, "offering") and not says(text, "renewal", "charged")
