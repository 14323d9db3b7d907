"""What to type into each section of a date that a page has split into day, month, year and so on."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time
from typing import NamedTuple

from policies.dates import certain_day, days_in, month_named, read_clock, readings

UNITS = ("year", "month", "day", "half", "hour", "minute", "second")
"""In the order of typing: a field cuts a day down to the length of the month that it holds."""
_NAMES = {"half": "meridiem|dayperiod|am/pm", **{unit: unit for unit in UNITS if unit != "half"}}
_BLANKS = {"year": "y{2,4}|a{4}|j{4}", "month": "m{2,4}", "day": "dd|jj|tt|gg", "hour": "hh", "half": "aa|[ap]m"}


class Section(NamedTuple):
    text: str
    name: str = ""
    """What its markup calls it, in any language."""
    most: int = 0
    number: int | None = None
    """What its markup says that it holds."""

    @property
    def value(self) -> int | None:
        return int(self.text) if self.text.isdecimal() else self.number or month_named(self.text)


def units_of(sections: Sequence[Section]) -> list[str]:
    """An empty string for a section that gives no sign."""
    units: list[str] = []
    for section in sections:
        unit = _named(section) or _by_range(section.most) or _by_blank(section.text)
        if not _named(section) and unit in units:
            unit = {"month": "minute" if "hour" in units else "hour", "minute": "second"}.get(unit, unit)
        units.append(unit)
    return units


def keys_for(sections: Sequence[Section], text: str) -> dict[int, str]:
    """By section, in the order of typing. Empty unless the text is a whole date or time, or has a part for each."""
    units = units_of(sections)
    if meant := _meant(units, text):
        return {units.index(unit): meant[unit] for unit in UNITS if unit in meant and unit in units}
    parts = re.findall(r"\d+|[^\W\d_]+", text)
    if text.isdecimal():
        whole = re.fullmatch("".join(r"(\d{4})" if unit == "year" else r"(\d\d)" for unit in units), text)
        parts = list(whole.groups()) if whole else []
    no_such_day = days_in(text) == [text.strip()] and {"year", "month", "day"} <= {*units}
    if len(parts) != len(sections) or no_such_day:
        return {}
    return {at: part.zfill(2) if part.isdecimal() else part for at, part in enumerate(parts)}


def took(section: Section, keys: str) -> bool:
    if keys.isdecimal():
        return section.value == int(keys)
    return section.text.casefold().startswith(keys.casefold())


def is_blank(section: Section) -> bool:
    return section.value is None and not re.match(r"[ap]\.? ?m", section.text, re.IGNORECASE)


def day_held(sections: Sequence[Section]) -> date | None:
    values = {unit: section.value for unit, section in zip(units_of(sections), sections, strict=True)}
    with suppress(ValueError):
        return date(*(values.get(unit) or 0 for unit in ("year", "month", "day")))
    return None


def _meant(units: list[str], text: str) -> dict[str, str]:
    days = days_in(text)
    rest = (text.replace(days[0], "") if days else text).strip(" ,T")
    day, clock = _day(units, days[0]) if days else None, read_clock(rest)
    if len(days) > 1 or (days and not day) or (rest and not clock):
        return {}
    if (day and not {"month", "day"} <= {*units}) or (clock and "hour" not in units):
        return {}
    meant = {"year": f"{day.year}", "month": f"{day.month:02}", "day": f"{day.day:02}"} if day else {}
    return meant | (_on_the_clock(clock, "half" in units) if clock else {})


def _day(units: list[str], text: str) -> date | None:
    """04/05/2027 is read in the field's own order."""
    if day := certain_day(text):
        return day
    order = [unit for unit in units if unit in ("year", "month", "day")]
    if order not in (["day", "month", "year"], ["month", "day", "year"]) or not re.search(r"\d{4}", text):
        return None
    return readings(text, date.min).get("day-first" if order[0] == "day" else "month-first")


def _on_the_clock(clock: time, twelve_hours: bool) -> dict[str, str]:
    hour = (clock.hour % 12 or 12) if twelve_hours else clock.hour
    half = "P" if clock.hour >= 12 else "A"
    return {"half": half, "hour": f"{hour:02}", "minute": f"{clock.minute:02}", "second": "00"}


def _named(section: Section) -> str:
    return next((unit for unit, names in _NAMES.items() if re.search(rf"\b({names})s?\b", section.name.lower())), "")


def _by_range(most: int) -> str:
    return (
        "year" if most >= 99 else "day" if 28 <= most <= 31 else {12: "month", 23: "hour", 59: "minute"}.get(most, "")
    )


def _by_blank(text: str) -> str:
    return next((unit for unit, blanks in _BLANKS.items() if re.fullmatch(blanks, text.lower())), "")
