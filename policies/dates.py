"""The one reader of dates and times of day, as people and pages write them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, time, timedelta
from functools import cache, lru_cache
from typing import Literal

from babel.dates import get_day_names, get_month_names

from policies.words.vocabulary import fold, phrases

Order = Literal["day-first", "month-first"]
LANGUAGES = ("en", "pt", "es", "fr", "de", "it", "nl")
NUMERIC = re.compile(r"(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})")
MIDNIGHT = re.compile(r"[T ,]+(?:0?0:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?|12:00(?::00)? ?AM)$", re.IGNORECASE)
NEAR = {"yesterday": -1, "today": 0, "tomorrow": 1, "hoje": 0, "amanha": 1, "hoy": 0, "manana": 1}
NEAR |= {"aujourd hui": 0, "demain": 1, "heute": 0, "morgen": 1, "oggi": 0, "domani": 1, "vandaag": 0}
FILLERS = frozenset({"de", "of", "the", "st", "nd", "rd", "th", "er", "o"})
NEXT = r"(?:next|coming|this|kommende[nr]?|proxim[oa]|prochain|nachste[nr]?|prossim[oa]|volgende)"
AHEAD = re.compile(
    r"(?P<before>(?:in|em|en|dans|tra|fra|over|daqui a|dentro de) )?(?P<count>\d{1,3}) "
    r"(?:days?|dias?|jours?|tagen?|giorn[oi]|dag(?:en)?|(?P<weeks>weeks?|semanas?|semaines?|wochen?|settiman[ae]|weken))"
    r"(?P<after> (?:ahead|from now|from today|later|a frente))?"
)
CENTURY_AHEAD = 20
"""A two-digit year is read as at most this far in the future."""
NAMED_TIMES = {"noon": time(12), "midnight": time(0)}
_CLOCK = re.compile(r"(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)|h)?\s*(?:(?P<half>[ap])\.?m\.?)?")
_TIME = r"\d{1,2}(?:[:h]\d\d(?:\s?[ap]\.?m\b\.?)?|\s?[ap]\.?m\b\.?|h\b)(?:\sUhr|\suur)?"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    month, weekday = ("|".join(sorted(phrases(name), key=len, reverse=True)) for name in ("month", "weekday"))
    number, year = r"\d{1,2}(?:st|nd|rd|th|er|º|\.)?", r"(?:,?\s(?:de\s)?(?:19|20)\d\d)?"
    days = rf"{number}(?:\s?[-–]\s?{number})?"
    day = (
        rf"(?:(?:{weekday})\.?,?\s)?(?:{days}\s(?:de\s|of\s)?(?:{month})\b\.?{year}|(?:{month})\.?\s{days}(?![\d:]){year}"
        r"|\d{4}-\d\d-\d\d|\d{1,2}[/.-]\d{1,2}[/.-](?:\d{4}|\d\d)(?![\d.]\d)|\d{4}年\d{1,2}月\d{1,2}日)"
    )
    date = rf"{day}(?:[,\s·|–-]+(?:(?:at|às|a las|à|um|alle|om)\s)?{_TIME}(?:\s?[-–]\s?{_TIME})?)?"
    span = rf"{date}(?:\s?(?:[-–—→]|to|a|au|bis|al|tot)\s?{date})?"
    return re.compile(rf"(?<![\w.]){day}", re.IGNORECASE), re.compile(rf"(?<![\w.]){span}", re.IGNORECASE)


def days_in(text: str) -> list[str]:
    """The days in a page's text, as the page spells them."""
    return _patterns()[0].findall(text) if re.search(r"\d", text) else []


def dates_in(text: str) -> list[re.Match[str]]:
    """With their hours, and a span from one to another as one."""
    return list(_patterns()[1].finditer(text)) if re.search(r"\d", text) else []


def is_a_moment(text: str) -> bool:
    """Whether the text is a day, a time of day or both, and nothing else."""
    return bool(_patterns()[1].fullmatch(text := text.strip()) or (":" in text and read_clock(text)))


def relative(text: str, today: date) -> date | None:
    """A weekday, with or without "next", is the first one after today."""
    words = fold(text)
    if words in NEAR:
        return today + timedelta(NEAR[words])
    if (ahead := AHEAD.fullmatch(words)) and (ahead["before"] or ahead["after"] or "+" in text):
        return today + timedelta(int(ahead["count"]) * (7 if ahead["weeks"] else 1))
    weekday = weekday_named(re.sub(rf"^(?:(?:the|on|n?[ao]|el|le|am) )?(?:{NEXT} )?| (?:{NEXT}|que vem)$", "", words))
    return None if weekday is None else today + timedelta((weekday - today.weekday() - 1) % 7 + 1)


def month_named(word: str) -> int | None:
    return _months().get(fold(word))


def weekday_named(word: str) -> int | None:
    return _weekdays().get(fold(word))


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


def certain_day(text: str) -> date | None:
    """None unless the text has its whole year and can be read only one way: 03/04 is March to some, April to others."""
    days = set(readings(text, date.min).values())
    return days.pop() if len(days) == 1 and min(days).year >= 1000 else None


def read_clock(text: str) -> time | None:
    text = text.strip().lower()
    # A bare "7" could be morning or evening.
    if text.isdigit() or not (found := _CLOCK.fullmatch(text)):
        return NAMED_TIMES.get(text)
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if half and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    elif half and not (found["minute"] and half == ("p" if hour else "a")):  # Pages do write "19:00 pm".
        return None
    return time(hour, minute) if hour < 24 and minute < 60 else None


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
