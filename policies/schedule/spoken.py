"""Reads times and repeats as people type them. Each function raises ValueError with an example to follow."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from policies.dates import certain_day, read_clock, relative, weekday_named
from policies.messages import message
from policies.schedule.triggers import Hourly, Monthly, Weekly

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_GROUPS = dict.fromkeys(("day", "daily", "everyday"), range(7)) | {"weekend": range(5, 7)}
_GROUPS |= dict.fromkeys(("weekday", "workday", "workingday", "businessday"), range(5))
_DAY_OF_MONTH = r"(?:the )?(?:(?:day )?(\d{1,2})(?:st|nd|rd|th)?|last(?: day)?)"
_MONTHLY = re.compile(rf"month(?:ly)?,?(?: on)? {_DAY_OF_MONTH}|{_DAY_OF_MONTH} of (?:the|each|every) month")
_THROUGH = re.compile(r"\s*[-–—]\s*|\s*\.\.\s*|\s+(?:to|through|thru|till|until|a)\s+")


def read_time(text: str) -> time:
    if (at := read_clock(text)) is None:
        raise ValueError(
            message("“{text}” is not a time of day. Write it like 9:00, 18:30 or 7pm.", text=text.strip().lower())
        )
    return at


def read_date(text: str, today: date) -> date:
    """A day to start or end on. Unlike in a routine's input, today's weekday means today."""
    text = _without_fillers(text)
    if (day := _weekday(text)) is not None:
        return today + timedelta(days=(day - today.weekday()) % 7)
    if (day := _weekday(text.removeprefix("next "))) is not None:
        text = DAYS[day]
    found = relative(text, today) or certain_day(text) or _next_of_that_name(text, today)
    named = _weekday(text.partition(" ")[0].rstrip(",.")) if found and not text.startswith("mar") else None
    if found and named not in (None, found.weekday()):
        raise ValueError(message("“{text}” names a weekday that is not that date's. Check which you mean.", text=text))
    if found is None or found.year >= 3000:
        raise ValueError(message("“{text}” is not a date. Write it like 2027-03-14, tomorrow or friday.", text=text))
    return found


def read_moment(text: str, now: datetime) -> datetime:
    """`now` and the result are wall-clock readings. A time alone, or with a weekday, means the next such time."""
    text = re.sub(r"(?<=\d)t(?=\d)|[,@]|\b(?:at|às)\b", " ", text.lower()).strip()
    day, clock = _day_and_clock(re.sub(r"(?<=\d:\d\d):00\b", "", text).split())
    day = _without_fillers(day)
    on = read_date(day, now.date()) if day else now.date()
    if not clock:
        raise ValueError(message("Add a time of day, as in “friday 9:00”."))
    moment = datetime.combine(on, read_time(clock))
    if moment <= now and (not day or _weekday(day) is not None):
        return moment + timedelta(days=7 if day else 1)
    return moment


def read_repeat(text: str, at: str | None, now: datetime, zone: str | None) -> Weekly | Monthly | Hourly:
    text = re.sub(r"^(?:every|each) ", "", " ".join(text.lower().split()))
    if found := re.fullmatch(r"(\d{1,4})? ?(?:hours?|hourly|hrs?|h)", text):
        since = datetime.combine(now.date(), read_time(at), now.tzinfo) if at else now
        return Hourly(hours=int(found[1] or 1), since=since)
    if found := _MONTHLY.fullmatch(text):
        return Monthly(day=int(found[1] or found[2] or 31), at=_needed(at), zone=zone)
    if text in ("week", "weekly", "month", "monthly"):
        raise ValueError(message("Say on which day, as in tuesday or “month on the 15th”."))
    words = re.sub(r"^(?:week(?:ly)?,? on|weekly|on|from) |[- ]feiras?|(?<=week|work)[- ](?=day|end)", "", text)
    words = _THROUGH.sub("-", re.sub(r"(working|business) ", r"\1", words))
    days = {day for word in re.split(r"(?:[\s,;/&+]|\band\b|\be\b)+", words) for day in _days(word, text)}
    return Weekly(days=tuple(sorted(days)), at=_needed(at), zone=zone)


def _day_and_clock(words: list[str]) -> tuple[str, str]:
    """The time of day is last or first, in one word or two. With none, the first word's shape tells what is meant."""
    for size in (2, 1):
        if read_clock(clock := " ".join(words[-size:])) is not None:
            return " ".join(words[:-size]), clock
    for size in (2, 1):
        if read_clock(clock := " ".join(words[:size])) is not None:
            return " ".join(words[size:]), clock
    if any(certain_day(" ".join([*words, *year])) for year in ((), ("2000",))):
        return " ".join(words), ""
    if words and re.match(r"[a-z]|\d+[-/]", words[0]):
        return words[0], " ".join(words[1:])
    return "", " ".join(words)


def _without_fillers(day: str) -> str:
    return re.sub(r"^(?:(?:on|this|the|coming) )+", "", " ".join(day.lower().split()))


def _next_of_that_name(text: str, today: date) -> date | None:
    """For a day and a month in words, with no year."""
    days = (certain_day(f"{text} {year}") for year in (today.year, today.year + 1))
    return next((day for day in days if day and day >= today), None)


def _needed(at: str | None) -> time:
    if at is None:
        raise ValueError(message("Say at what time of day, as in --at 9:00."))
    return read_time(at)


def _days(word: str, whole: str) -> Iterable[int]:
    if word.removesuffix("s") in _GROUPS:
        return _GROUPS[word.removesuffix("s")]
    start, _, end = word.partition("-")
    first, last = _weekday(start), _weekday(end if "-" in word else start)
    if first is None or last is None:
        raise ValueError(
            message(
                "“{text}” is not a repeat. Write it like day, weekday, tuesday, “mon, thu”, “month on the 15th” or "
                "“6 hours”.",
                text=whole,
            )
        )
    return [(first + step) % 7 for step in range((last - first) % 7 + 1)]


def _weekday(word: str) -> int | None:
    stem = word.removesuffix(".").removesuffix("s")
    return next((n for n, name in enumerate(DAYS) if len(stem) >= 3 and name.startswith(stem)), weekday_named(word))
