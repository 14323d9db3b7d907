"""Reads times and repeats as people type them. Each function raises ValueError with an example to follow."""

import re
from datetime import date, datetime, time, timedelta

from policies.dates import certain_day, read_clock, relative, weekday_named
from policies.messages import message
from policies.schedule.triggers import Hourly, Monthly, Weekly

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_GROUPS = {"day": range(7), "weekday": range(5), "weekend": range(5, 7)}


def read_time(text: str) -> time:
    if (at := read_clock(text)) is None:
        raise ValueError(
            message("“{text}” is not a time of day. Write it like 9:00, 18:30 or 7pm.", text=text.strip().lower())
        )
    return at


def read_date(text: str, today: date) -> date:
    """A day to start or end on. Unlike in a routine's input, today's weekday means today."""
    text = text.strip().lower()
    if (day := _weekday(text)) is not None:
        return today + timedelta(days=(day - today.weekday()) % 7)
    found = relative(text, today) or certain_day(text)
    if found is None or found.year >= 3000:
        raise ValueError(message("“{text}” is not a date. Write it like 2027-03-14, tomorrow or friday.", text=text))
    return found


def read_moment(text: str, now: datetime) -> datetime:
    """`now` and the result are wall-clock readings. A time alone, or with a weekday, means the next such time."""
    text = re.sub(r"(?<=\d)t(?=\d)|,|\bat\b", " ", text.lower()).strip()
    day, clock = _day_and_clock(text.split())
    on = read_date(day, now.date()) if day else now.date()
    if not clock:
        raise ValueError(message("Add a time of day, as in “friday 9:00”."))
    moment = datetime.combine(on, read_time(clock))
    if moment <= now and (not day or _weekday(day) is not None):
        return moment + timedelta(days=7 if day else 1)
    return moment


def read_repeat(text: str, at: str | None, now: datetime, zone: str | None) -> Weekly | Monthly | Hourly:
    text = text.strip().lower()
    if found := re.fullmatch(r"(\d{1,4})? ?(?:hours?|h)", text):
        since = datetime.combine(now.date(), read_time(at), now.tzinfo) if at else now
        return Hourly(hours=int(found[1] or 1), since=since)
    if found := re.fullmatch(r"month(?: on)?(?: the)? (?:(\d{1,2})(?:st|nd|rd|th)?|last(?: day)?)", text):
        return Monthly(day=int(found[1] or 31), at=_needed(at), zone=zone)
    days = {day for word in re.split(r"(?:[\s,]|\band\b)+", text) for day in _days(word, text)}
    return Weekly(days=tuple(sorted(days)), at=_needed(at), zone=zone)


def _day_and_clock(words: list[str]) -> tuple[str, str]:
    """The time of day comes last, in one word or two. If there is none, the first word's shape tells what is meant."""
    for size in (2, 1):
        if read_clock(clock := " ".join(words[-size:])) is not None:
            return " ".join(words[:-size]), clock
    if words and re.match(r"[a-z]|\d+[-/]", words[0]):
        return words[0], " ".join(words[1:])
    return "", " ".join(words)


def _needed(at: str | None) -> time:
    if at is None:
        raise ValueError(message("Say at what time of day, as in --at 9:00."))
    return read_time(at)


def _days(word: str, whole: str) -> range:
    if word.removesuffix("s") in _GROUPS:
        return _GROUPS[word.removesuffix("s")]
    if (day := _weekday(word)) is None:
        raise ValueError(
            message(
                "“{text}” is not a repeat. Write it like day, weekday, tuesday, “mon, thu”, “month on the 15th” or "
                "“6 hours”.",
                text=whole,
            )
        )
    return range(day, day + 1)


def _weekday(word: str) -> int | None:
    stem = word.removesuffix("s")
    return next((n for n, name in enumerate(DAYS) if len(stem) >= 3 and name.startswith(stem)), weekday_named(word))
