"""Reads times and repeats as people type them. Each function raises ValueError with an example to follow."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from policies.schedule.triggers import Hourly, Monthly, Weekly

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_GROUPS = {"day": range(7), "weekday": range(5), "weekend": range(5, 7)}
_NAMED_TIMES = {"noon": time(12), "midnight": time(0)}
_CLOCK = re.compile(r"(?P<hour>\d{1,2})(?:[:.h](?P<minute>\d\d)|h)?\s*(?:(?P<half>[ap])\.?m\.?)?")


def read_time(text: str) -> time:
    text = text.strip().lower()
    if text in _NAMED_TIMES:
        return _NAMED_TIMES[text]
    # A bare "7" could be morning or evening.
    if (found := _CLOCK.fullmatch(text)) and not text.isdigit():
        hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise ValueError(f"“{text}” is not a time of day. Write it like 9:00, 18:30 or 7pm.")


def read_date(text: str, today: date) -> date:
    """Only year-first dates are read, since 03/04 is March to some and April to others."""
    text = text.strip().lower()
    if text in ("today", "tomorrow"):
        return today + timedelta(days=text == "tomorrow")
    if (day := _weekday(text)) is not None:
        return today + timedelta(days=(day - today.weekday()) % 7)
    with suppress(ValueError):
        if (found := date.fromisoformat(text)).year < 3000:
            return found
    raise ValueError(f"“{text}” is not a date. Write it like 2027-03-14, tomorrow or friday.")


def read_moment(text: str, now: datetime) -> datetime:
    """`now` and the result are wall-clock readings. A time alone, or with a weekday, means the next such time."""
    text = re.sub(r"(?<=\d)t(?=\d)|,|\bat\b", " ", text.lower()).strip()
    day, _, clock = text.partition(" ")
    if not re.match(r"[a-z]|\d+[-/]", day) or day in _NAMED_TIMES:
        day, clock = "", text
    on = read_date(day, now.date()) if day else now.date()
    if not clock.strip():
        raise ValueError("Add a time of day, as in “friday 9:00”.")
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


def _needed(at: str | None) -> time:
    if at is None:
        raise ValueError("Say at what time of day, as in --at 9:00.")
    return read_time(at)


def _days(word: str, whole: str) -> range:
    if word.removesuffix("s") in _GROUPS:
        return _GROUPS[word.removesuffix("s")]
    if (day := _weekday(word)) is None:
        raise ValueError(
            f"“{whole}” is not a repeat. Write it like day, weekday, tuesday, “mon, thu”, “month on the 15th” or"
            " “6 hours”."
        )
    return range(day, day + 1)


def _weekday(word: str) -> int | None:
    stem = word.removesuffix("s")
    return next((n for n, name in enumerate(DAYS) if len(stem) >= 3 and name.startswith(stem)), None)
