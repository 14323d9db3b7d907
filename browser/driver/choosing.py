"""Which option of a list, or which date, a few words mean."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from browser.protocol.failures import ActionError

FORMATS = {
    "date": "2027-05-31",
    "time": "18:30",
    "datetime-local": "2027-05-31T18:30",
    "month": "2027-05",
    "week": "2027-W22",
    "color": "#336699",
    "range": "50",
}
"""An example for each kind of field that takes its value whole."""

_SPELLINGS = {
    "date": ("%Y-%m-%d", ("%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")),
    "time": ("%H:%M", ("%H:%M", "%I:%M %p", "%I:%M%p", "%I %p", "%I%p")),
    "datetime-local": ("%Y-%m-%dT%H:%M", ("%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M")),
    "month": ("%Y-%m", ("%Y-%m", "%B %Y", "%b %Y")),
}
_AS_WRITTEN = {
    "time": r"\d\d:\d\d:\d\d",
    "datetime-local": r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d",
    "week": r"\d{4}-W\d\d",
    "color": r"#[0-9a-fA-F]{6}",
    "range": r"-?\d+(\.\d+)?",
}


class Option(NamedTuple):
    label: str
    value: str
    usable: bool = True
    group: str = ""


def whole_value(kind: str, text: str) -> str | None:
    """The text as such a field stores it. None if it is no such value, or could mean two, as 04/05/2027 does."""
    text = text.strip()
    if kind in _AS_WRITTEN and re.fullmatch(_AS_WRITTEN[kind], text):
        return text
    stored, spellings = _SPELLINGS.get(kind, ("", ()))
    for spelling in spellings:
        with suppress(ValueError):
            return datetime.strptime(text.replace(",", ""), spelling).strftime(stored)
    return None


def choose(options: Sequence[Option], wanted: str, multiple: bool = False) -> list[int]:
    if multiple and not any(_plain(option.label) == _plain(wanted) for option in options):
        return [_one(options, part) for part in parts_of(wanted, [option.label for option in options])]
    return [_one(options, wanted)]


def parts_of(wanted: str, labels: Sequence[str]) -> list[str]:
    """Several choices, between commas. A label may have commas of its own."""
    whole = sorted((label for label in labels if re.search(r"[,;]", label)), key=len, reverse=True)
    return [
        part
        for found in re.finditer("|".join([*map(re.escape, whole), r"[^,;\s][^,;\n]*"]), wanted)
        if (part := found[0].strip())
    ]


def _one(options: Sequence[Option], wanted: str) -> int:
    plain = _plain(wanted)
    # What a person reads comes first: in a list of months, "5" may be the value of June.
    exact: list[Callable[[Option], bool]] = [
        lambda option: option.label == wanted,
        lambda option: _plain(option.label) == plain,
        lambda option: bool(option.group) and _words(wanted) in _with_its_group(option),
        lambda option: option.value == wanted,
        lambda option: _plain(option.value) == plain,
    ]
    for fits in exact:
        if found := [index for index, option in enumerate(options) if fits(option)]:
            return _usable(options, found)
    part = re.compile(rf"(?<!\w){re.escape(plain)}(?!\w)")
    found = [index for index, option in enumerate(options) if plain and part.search(_plain(option.label))]
    if len(found) == 1:
        return _usable(options, found)
    if len(found) > 1 and all(
        re.search(rf"(: |^){re.escape(plain)}( \(\d+\))?$", _plain(options[at].label)) for at in found
    ):
        raise ActionError("Several groups of the list have that option. Read the list, and give its whole name.")
    trouble = "More than one option fits that" if found else "The list has no such option"
    raise ActionError(f"{trouble}, so nothing was chosen. Click the list to see its options.")


def _usable(options: Sequence[Option], found: list[int]) -> int:
    usable = [index for index in found if options[index].usable]
    if not usable:
        raise ActionError("That option cannot be chosen at the moment.")
    if len({options[index].value for index in usable}) > 1:
        raise ActionError("Several options have those words, so nothing was chosen. Click the list, and then the one.")
    return usable[0]


def _with_its_group(option: Option) -> tuple[list[str], list[str]]:
    group, own = _words(option.group), _words(option.label.removeprefix(f"{option.group}: "))
    return group + own, own + group


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", _plain(text))


def _plain(text: str) -> str:
    letters = (letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return re.sub(r"^0+(?=\d+$)", "", " ".join("".join(letters).casefold().split()))
