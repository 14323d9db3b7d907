"""Turns what a person gave for an input into what the site is given."""

import re
from collections.abc import Collection, Mapping
from datetime import date
from functools import cache

from browser.routines import dates
from browser.routines.routine import Input, Routine, RoutineError
from policies.amounts import amounts_in
from policies.dates import readings, relative
from policies.messages import message
from policies.words.vocabulary import fold, only

YES = frozenset({"yes", "y", "true", "1", "x", "on", "ticked", "sim", "si", "oui", "ja", "verdadeiro", "vrai", "wahr"})
NO = frozenset(
    {"no", "n", "false", "0", "", "off", "not ticked", "nao", "non", "nein", "nee", "falso", "faux", "falsch"}
)
EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
SPACERS = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
BIRTH = re.compile(r"birth|\b(?:born|dob|d o b|nee? le|nat[oa] il)\b|\bnasc|\bnacim|naissance|\bgeb(?:urt|oor|oren|\b)")
EXPECTED = re.compile(r"\b(?:expected|due|party|previst[oa]|prevue|voraussichtlich\w*|verwachte)\b")
PLAINLY_AHEAD = 11
"""In years. A passport's expiry is within it. A two-digit year beyond it may as well be of the last century."""


def wording(text: str) -> str:
    """Words to compare, without the prices and the "required", which change while the thing stays the same."""
    rest = text
    for amount in reversed(amounts_in(text)):
        rest = f"{rest[: amount.start]} {rest[amount.end :]}"
    words = fold(rest.casefold()).split()
    kept = [*words[:1], *(word for word in words[1:] if not only(word, "needed"))]
    return " ".join(kept) or fold(text.casefold()) or text.strip()


def number_readings(text: str) -> dict[str, str]:
    """The numbers that the text could mean, written with a point, by the decimal mark that each assumes."""
    text = SPACERS.sub("", text.strip().replace("−", "-"))
    found = {}
    for mark, grouping in (".,", ",."):
        whole = rf"[-+]?(?:[1-9]\d{{0,2}}(?:\{grouping}\d{{3}})+|\d+)"
        if parts := re.fullmatch(rf"({whole}|(?=\{mark}))(?:\{mark}(\d+))?", text, re.ASCII):
            found[mark] = (parts[1].replace(grouping, "") or "0") + (f".{parts[2]}" if parts[2] else "")
    return found


@cache
def is_a_birth(label: str) -> bool:
    words = fold(label.casefold())
    return bool(BIRTH.search(words)) and not EXPECTED.search(words)


def require_likely(label: str, text: str, day: date, today: date, birth: bool) -> None:
    """Refuses a day whose century is in doubt."""
    if birth and day > today:
        raise RoutineError(
            message("“{text}” for “{name}” is a birth in the future. Check its year.", text=text, name=label)
        )
    if day.year > today.year + PLAINLY_AHEAD and str(day.year) not in text:
        raise RoutineError(
            message(
                "“{text}” for “{name}” could be in {one} or {other}. Write the whole year.",
                text=text,
                name=label,
                one=day.year - 100,
                other=day.year,
            )
        )


def option_of(given: Input, text: str) -> str | None:
    """The recorded option's own spelling."""
    for same in (str.strip, wording):
        if len(found := {option for option in given.options if same(option) == same(text)}) == 1:
            return found.pop()
    return None


def resolve(routine: Routine, given: Mapping[str, str], today: date, leave: Collection[str] = ()) -> dict[str, str]:
    """A value for every input but those in `leave`, by its name."""
    chosen = {routine.input(name).name: text for name, text in given.items()}
    if missing := [each.name for each in routine.inputs if each.ask and each.name not in (*chosen, *leave)]:
        raise RoutineError(message("“{name}” has no saved value, so it must be given one.", name=missing[0]))
    return {
        each.name: for_site(each, chosen.get(each.name, each.value), today)
        for each in routine.inputs
        if each.name not in leave
    }


def for_site(given: Input, text: str, today: date) -> str:
    text = text.strip()
    if given.kind == "tick":
        return _tick(given, text)
    if not text:
        if given.required or given.kind in ("choice", "file"):
            raise RoutineError(message("“{name}” is empty, and the site needs it.", name=given.name))
        return ""
    match given.kind:
        case "date":
            return _date(given, text, today)
        case "number":
            return _number(given, text)
        case "choice":
            # The site's list may have changed since, so the live page has the last word.
            return option_of(given, text) or text
        case "email" if not EMAIL.fullmatch(text):
            raise RoutineError(
                message("“{name}” needs an e-mail address, and “{text}” is not one.", name=given.name, text=text)
            )
    return text


def _tick(given: Input, text: str) -> str:
    word = "x" if text in ("✓", "✔") else fold(text) or text
    if word not in YES | NO:
        raise RoutineError(
            message("“{name}” is a tick box, so it takes yes or no, not “{text}”.", name=given.name, text=text)
        )
    if word in NO and given.required:
        raise RoutineError(message("The site needs “{name}” to be ticked.", name=given.name))
    return "yes" if word in YES else "no"


def _number(given: Input, text: str) -> str:
    if text == given.value and given.written != ",":
        return text
    found = set(number_readings(text).values())
    if not found:
        raise RoutineError(message("“{name}” needs a number, and “{text}” is not one.", name=given.name, text=text))
    if len(found) > 1:
        raise RoutineError(
            message(
                "“{text}” for “{name}” could be {one} or {other}. Write it another way.",
                text=text,
                name=given.name,
                one=min(found),
                other=max(found),
            )
        )
    return found.pop().replace(".", given.written or ".")


def _date(given: Input, text: str, today: date) -> str:
    pattern = given.written or dates.ISO
    if text == given.value and dates.pattern_of(text) and (pattern != dates.ISO or dates.pattern_of(text) == pattern):
        return text
    near = relative(text, today)
    days = sorted({near} if near else set(readings(text, today, is_a_birth(given.name)).values()))
    if not days:
        raise RoutineError(
            message(
                "“{name}” needs a date, such as 2027-05-03 or “next Tuesday”, not “{text}”.", name=given.name, text=text
            )
        )
    if len(days) > 1:
        raise TwoDays(given, text, days)
    if not near:
        require_likely(given.name, text, days[0], today, is_a_birth(given.name))
    if "??" in pattern:
        raise UnknownOrder(given)
    return dates.write(days[0], pattern)


class TwoDays(RoutineError):
    def __init__(self, given: Input, text: str, days: list[date]) -> None:
        self.input, self.choices = given, [dates.spoken(day) for day in days]
        super().__init__(
            message(
                "Does “{text}” for “{name}” mean {one} or {other}?",
                text=text,
                name=given.name,
                one=self.choices[0],
                other=self.choices[-1],
            )
        )


class UnknownOrder(RoutineError):
    def __init__(self, given: Input) -> None:
        self.input = given
        super().__init__(message("Does the site want the day or the month first in “{name}”?", name=given.name))
