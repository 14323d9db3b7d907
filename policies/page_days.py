"""The days that a page's running text names, as lists of slots write them: often with no year."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from babel.dates import get_day_names

from policies.dates import LANGUAGES, NEAR, month_named
from policies.words.vocabulary import fold

RECENT = timedelta(days=60)
"""With no year and no weekday, a day further back than this is next year's."""
_WORD, _DAY = r"[^\W\d]{3,10}", r"(?<![\w:.,/-])\d{1,2}(?:st|nd|rd|th|er|º|\.)?(?![\w:/])"
_YEAR = r"(?:,?\s(?:de\s)?(?P<year>20\d\d)(?![\d:]))?"
_DAY_FIRST = re.compile(rf"(?P<day>{_DAY})\s(?:de\s|of\s)?(?P<month>{_WORD})\b\.?{_YEAR}", re.IGNORECASE)
_MONTH_FIRST = re.compile(rf"\b(?P<month>{_WORD})\.?\s(?P<day>{_DAY})(?!\s?[ap]m\b|\d){_YEAR}", re.IGNORECASE)
_FIGURES = re.compile(r"(?<![\w.,/-])(\d{1,4})([./-])(\d{1,2})(?:\2(\d{4}|\d\d)|\.)?(?![\d:/]|[.,]\d)")


class Named(NamedTuple):
    start: int
    end: int
    readings: tuple[date, ...]
    """Two, day first and month first, where figures could mean either."""


def days_named(text: str, today: date) -> list[Named]:
    """In the text's order."""
    found: list[Named] = []
    spelled = sorted(_spelled(text, today), key=lambda named: named.start)
    for place, named in enumerate(spelled):
        # In "mar 12 ene", the first word is a Tuesday. In "Mar 12 Mar 13", it is the month.
        after = spelled[place + 1 : place + 3]
        overlapped = [each.start < before.end for before, each in zip((named, *after), after, strict=False)]
        is_weekday = overlapped[:1] == [True] and overlapped[1:] != [True] and text[named.start].isalpha()
        if not (found and named.start < found[-1].end) and not (
            is_weekday and weekdays_of(text[named.start :].split()[0])
        ):
            found.append(named)
    return sorted([*found, *_in_figures(text, today)])


def settled(named: Iterable[Named]) -> list[tuple[Named, date]]:
    """A page writes all its dates in one order. Where it does not show which, its days lie close together."""
    named = list(named)
    either = [each.readings for each in named if len(each.readings) == 2]
    spans = [max(days) - min(days) for days in zip(*either, strict=True)]
    order = spans.index(min(spans)) if spans and spans[0] != spans[1] else None
    return [
        (each, each.readings[order or 0 if each.readings[1:] else 0])
        for each in named
        if order is not None or not each.readings[1:]
    ]


def day_called(word: str, today: date) -> date | None:
    """For "Today" and "Tomorrow"."""
    return today + timedelta(NEAR[folded]) if (folded := fold(word)) in NEAR else None


def without_days(text: str, today: date) -> str:
    """What is left of a row's words once its day is taken out."""
    for named in reversed(days_named(text, today)):
        text = f"{text[: named.start]} {text[named.end :]}"
    words = (word for word in text.split() if not (weekdays_of(word) or day_called(word, today)))
    return " ".join(word for word in words if any(map(str.isalnum, word)) or word in "€$£")


def weekdays_of(word: str) -> frozenset[int]:
    """Several, where languages share a short form."""
    return _weekdays().get(fold(word), frozenset())


def _spelled(text: str, today: date) -> Iterator[Named]:
    for pattern in (_DAY_FIRST, _MONTH_FIRST):
        for found in pattern.finditer(text):
            number, month = int(re.sub(r"\D", "", found["day"])), month_named(found["month"])
            if month and (day := _day(found["year"], month, number, _weekdays_before(text, found.start()), today)):
                yield Named(*found.span(), (day,))


def _in_figures(text: str, today: date) -> Iterator[Named]:
    """With no year, 12/01 is a day only after a weekday."""
    for found in _FIGURES.finditer(text):
        first, mark, second, year = found.groups()
        weekdays = _weekdays_before(text, found.start())
        if len(first) == 4:
            days = [_day(first, int(second), int(year or 0), weekdays, today)]
        elif year or weekdays:
            # Nobody who writes 12.01. puts the month first.
            orders = [(second, first), (first, second)][: 1 if mark == "." else 2]
            days = [_day(year, int(month), int(number), weekdays, today) for month, number in orders]
        else:
            continue
        fitting = [day for day in days if day and day.weekday() in weekdays] or list(filter(None, days))
        if readings := tuple(dict.fromkeys(fitting)):
            yield Named(*found.span(), readings)


def _weekdays_before(text: str, place: int) -> frozenset[int]:
    return weekdays_of("".join(text[max(place - 20, 0) : place].split()[-1:]))


def _day(year: str | None, month: int, number: int, weekdays: frozenset[int], today: date) -> date | None:
    days = []
    for each in [int(year) % 2000 + 2000] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            days.append(date(each, month, number))
    likely = [day for day in days if year or day >= today - RECENT]
    return next(iter([day for day in likely if day.weekday() in weekdays] or likely), None)


@cache
def _weekdays() -> dict[str, frozenset[int]]:
    found: dict[str, frozenset[int]] = {"tues": frozenset({1}), "thur": frozenset({3}), "thurs": frozenset({3})}
    for language in LANGUAGES:
        for width in ("wide", "abbreviated", "short"):
            for weekday, name in get_day_names(width, locale=language).items():
                for word in (fold(name), fold(name).removesuffix(" feira")):
                    found[word] = found.get(word, frozenset()) | {weekday}
    return found
