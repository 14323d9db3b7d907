"""The moment that a page's words name, in ISO 8601: a day, or a day and an hour."""

import re
from contextlib import suppress
from datetime import date, datetime

from policies.amounts import amounts_in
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


def times_in(text: str) -> set[tuple[int, int]]:
    """A price such as €12.30 is no time."""
    for amount in amounts_in(text):
        text = text[: amount.start] + text[amount.start : amount.end].replace(".", " ") + text[amount.end :]
    found = re.findall(r"\b(\d{1,2})(?:[:h.](\d\d))?\s*([ap]\.?m\b|h\b|uhr\b)?", text.casefold())
    return {
        (int(hour) % 12 + 12 * (half[0] == "p") if half[-1:] == "m" else int(hour), int(minute or 0))
        for hour, minute, half in found
        if (minute or half) and int(hour) <= 24 and int(minute or 0) < 60
    }


def borne_out(iso: str, words: str, today: date, around: str | None = None) -> str | None:
    """A model's reading of the words, unless code reads another day or hour in them. Then it is the code's.

    With `around`, an hour that the words do not give must stand there.
    """
    moment = parsed(iso)
    days = {day for spelled in days_in(words) for day in readings(spelled, today).values()}
    if moment is None or (days and day_of(moment) not in days):
        return moment_in(words, today)
    source = words if CLOCK.search(words) else None if around is None else f"{words}\n{around}"
    # In "7:00 to 9:00 pm", only the second hour says which half of the day it is.
    on_a_dial = {(hour % 12, minute) for hour, minute in times_in(source or "")}
    if isinstance(moment, datetime) and source and (moment.hour % 12, moment.minute) not in on_a_dial:
        return moment_in(words, today) or moment.date().isoformat()
    return moment.isoformat()
