"""Dates as people write them, and as a site wants them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

from policies.answers import LANGUAGES
from policies.words.vocabulary import fold

Order = Literal["day-first", "month-first"]
ISO = "YYYY-MM-DD"
NUMERIC = re.compile(r"(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})")
MIDNIGHT = re.compile(r"[T ,]+(?:0?0:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? ?AM)$", re.IGNORECASE)
CLOCK = re.compile(r"\b(\d\d?)(?=[:h]\d\d|\s?[ap]\.?m\b)(?:[:h]([0-5]\d))?(?:\s?([ap])\.?m\b)?", re.IGNORECASE)
NEAR = {"yesterday": -1, "today": 0, "tomorrow": 1, "hoje": 0, "amanha": 1, "hoy": 0, "manana": 1}
NEAR |= {"aujourd hui": 0, "demain": 1, "heute": 0, "morgen": 1, "oggi": 0, "domani": 1, "vandaag": 0}
LATER_TODAY = frozenset({"tonight", "this morning", "this afternoon", "this evening", "esta noite", "esta noche"})
LATER_TODAY |= {"ce soir", "stasera", "vanavond"}
FILLERS = frozenset({"de", "of", "the", "st", "nd", "rd", "th", "er", "o"})
NEXT = r"(?:next|proxim[oa]|prochain|nachste[nr]?|prossim[oa]|volgende)"
CENTURY_AHEAD = 20
"""A two-digit year is read as at most this far in the future."""


def relative(text: str, today: date) -> date | None:
    """ "Next Tuesday" is the first Tuesday after today."""
    words = fold(text)
    if words in NEAR:
        return today + timedelta(NEAR[words])
    if ahead := re.fullmatch(r"in (\d{1,3}) (day|week)s?", words):
        return today + timedelta(int(ahead[1]) * (7 if ahead[2] == "week" else 1))
    weekday = _weekdays().get(re.sub(rf"^{NEXT} | {NEXT}$", "", words))
    return None if weekday is None else today + timedelta((weekday - today.weekday() - 1) % 7 + 1)


def named_in(words: str, today: date) -> set[date]:
    """The relative days that a sentence may name. There, today's weekday may well mean today."""
    folded = fold(words).split()
    phrases = {" ".join(folded[first : first + size]) for first in range(len(folded)) for size in (1, 2, 3)}
    means_today = phrases & LATER_TODAY or any(_weekdays().get(phrase) == today.weekday() for phrase in phrases)
    return {day for phrase in phrases if (day := relative(phrase, today))} | ({today} if means_today else set())


@lru_cache(maxsize=50_000)
def readings(text: str, today: date, past: bool = False) -> Mapping[Order | None, date]:
    """The days that the text could mean. The key is None where the order of day and month plays no part.

    With `past`, a two-digit year is the latest that is not in the future.
    """
    text = MIDNIGHT.sub("", text.strip())
    meant: dict[Order | None, tuple[str, int, int]] = {}
    if numbers := NUMERIC.fullmatch(text):
        first, _, middle, last = numbers.groups()
        if len(first) == 4:
            meant = {None: (first, int(middle), int(last))}
        else:
            meant = {"day-first": (last, int(middle), int(first)), "month-first": (last, int(first), int(middle))}
    elif re.fullmatch(r"(?:19|20)\d{6}", text):
        meant = {None: (text[:4], int(text[4:6]), int(text[6:]))}
    elif spelled := _spelled(text):
        meant = {None: spelled}
    days = {}
    for order, (year, month, day) in meant.items():
        with suppress(ValueError):
            found = date(_year(year, today), month, day)
            days[order] = found.replace(year=found.year - 100) if past and len(year) == 2 and found > today else found
    return days


def starts(when: str, today: date) -> str | None:
    """A page's date and time in ISO 8601, for the calendar. None unless it can be read only one way."""
    clock = CLOCK.search(when)
    days = set(
        readings(re.sub(r"\W+(?:at|às|um|à)?\W*$", "", when[: clock.start()] if clock else when), today).values()
    )
    if len(days) != 1:
        return None
    if clock is None:
        return days.pop().isoformat()
    hour = int(clock[1]) % 12 + 12 * (clock[3].lower() == "p") if clock[3] else int(clock[1])
    return f"{days.pop()}T{hour:02}:{clock[2] or '00'}" if hour < 24 else None


def pattern_of(text: str) -> str | None:
    """The way in which a date was typed, or None if it is no date in figures with a whole year."""
    days, numbers = readings(text, date.min), NUMERIC.fullmatch(text)
    if not days or not numbers or 4 not in (len(numbers[1]), len(numbers[4])):
        return None
    if None in days:
        return numbers[2].join(("YYYY", "MM", "DD"))
    unsure = numbers[2].join(("??", "??", "YYYY"))
    return unsure if len(days) == 2 else ordered(unsure, "day-first" if "day-first" in days else "month-first")


def ordered(pattern: str, order: Order) -> str:
    first, second = ("DD", "MM") if order == "day-first" else ("MM", "DD")
    return pattern.replace("??", first, 1).replace("??", second, 1)


def write(day: date, pattern: str) -> str:
    return pattern.replace("YYYY", f"{day.year:04}").replace("MM", f"{day.month:02}").replace("DD", f"{day.day:02}")


def spoken(day: date) -> str:
    return f"{day.day} {get_month_names('wide', locale='en')[day.month]} {day.year}"


def _year(digits: str, today: date) -> int:
    if len(digits) == 2:
        latest = today.year + CENTURY_AHEAD
        return latest - (latest - int(digits)) % 100
    if len(digits) != 4:
        raise ValueError(digits)
    return int(digits)


def _spelled(text: str) -> tuple[str, int, int] | None:
    words = [word for word in fold(text).split() if word not in FILLERS]
    numbers = [word for word in words if word.isdecimal()]
    months = [_months()[word] for word in words if word in _months()]
    if len(numbers) != 2 or len(months) != 1 or len(words) > 5:
        return None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return (year, months[0], int(day)) if len(day) <= 2 else None


@cache
def _months() -> dict[str, int]:
    names = (get_month_names(width, locale=code) for code in LANGUAGES for width in ("wide", "abbreviated"))
    return {fold(name): month for some in names for month, name in some.items()} | {"sept": 9}


@cache
def _weekdays() -> dict[str, int]:
    names = {fold(name): day for code in LANGUAGES for day, name in get_day_names("wide", locale=code).items()}
    return names | {name.removesuffix(" feira"): day for name, day in names.items()}
