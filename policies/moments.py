"""The moment that a page's words name, in ISO 8601: a day, or a day and an hour."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from policies.dates import days_in, read_clock, readings

CLOCK = re.compile(r"\b\d\d?(?=[:h]\d\d|\s?[ap]\.?m\b)(?:[:h]\d\d)?(?:\s?[ap]\.?m\b)?", re.IGNORECASE)
YEARS = range(2000, 2200)


def moment_in(words: str, today: date) -> str | None:
    """None unless the words can be read only one way."""
    clock = CLOCK.search(words)
    day = re.sub(r"\W+(?:at|às|um|à)?\W*$", "", words[: clock.start()] if clock else words)
    days = set(readings(day, today).values())
    if len(days) != 1:
        return None
    if clock is None:
        return days.pop().isoformat()
    at = read_clock(clock[0])
    return None if at is None else f"{days.pop()}T{at:%H:%M}"


def parsed(iso: str | None) -> datetime | date | None:
    with suppress(ValueError):
        moment = datetime.fromisoformat(iso or "")
        if moment.year in YEARS:
            return moment if len(iso or "") > len("2027-05-03") else moment.date()
    return None


def day_of(moment: datetime | date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def borne_out(iso: str, words: str, today: date) -> str | None:
    """A model's reading of the words, unless code reads another day or hour in them. Then it is the code's."""
    moment = parsed(iso)
    days = {day for spelled in days_in(words) for day in readings(spelled, today).values()}
    hours = {hour for spelled in CLOCK.findall(words) if (hour := read_clock(spelled))}
    if moment is None or (days and day_of(moment) not in days):
        return moment_in(words, today)
    if isinstance(moment, datetime) and hours and _on_a_dial(moment.time()) not in map(_on_a_dial, hours):
        return moment_in(words, today) or moment.date().isoformat()
    return moment.isoformat()


def _on_a_dial(at: time) -> tuple[int, int]:
    """In "7:00 to 9:00 pm", only the second hour says which half of the day it is."""
    return at.hour % 12, at.minute
