"""Where an answer in a form came from, and which answers an approval shows."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache

from babel.dates import get_month_names

from policies.controls import FIELDS, Control
from policies.dates import LANGUAGES, days_in
from policies.deal import UNLABELLED, Entry, Source
from policies.messages import joined, message
from policies.moments import times_in
from policies.risk.labels import is_a_choice, is_an_hour, meanings_of
from policies.words.vocabulary import fold, only, says

TICKED, UNTICKED = "ticked", "not ticked"
TICKS = {TICKED: message("ticked"), UNTICKED: message("not ticked")}
PICK = "pick "
SORTS = {"Choice": message("Choice"), "Day": message("Day"), "Time": message("Time")}
LONGEST = 2000
NUMBERS = {
    word: str(number)
    for spelled in (
        "one two three four five six seven eight nine ten",
        "um dois tres quatro cinco seis sete oito nove dez",
        "uno dos tres cuatro cinco seis siete ocho nueve diez",
        "un deux trois quatre cinq six sept huit neuf dix",
        "eins zwei drei vier funf sechs sieben acht neun zehn",
        "uno due tre quattro cinque sei sette otto nove dieci",
        "een twee drie vier vijf zes zeven acht negen tien",
    )
    for number, word in enumerate(spelled.split(), 1)
}


def source_of(value: str, words: Iterable[str], details: Iterable[str]) -> Source:
    """`words` are the person's own, and `details` the values saved under "My details"."""
    if any(_stands_in(value, said) for said in words):
        return "you"
    details = list(details)
    whole = _tokens(value) and set(_tokens(value)) <= {token for detail in details for token in _tokens(detail)}
    combined = whole and sum(_stands_in(detail, value) for detail in details) > 1
    return "details" if combined or any(_stands_in(value, detail) for detail in details) else "model"


def file_with(value: str, texts: Sequence[tuple[str, str]]) -> str | None:
    """The latest file in whose words it stands. A letter or two could stand anywhere."""
    if sum(map(str.isalnum, value)) < 3 or value in TICKS:
        return None
    return next((name for name, text in reversed(texts) if _stands_in(value, text)), None)


def is_respelled(entered: str, held: str) -> bool:
    """The same answer, though a page may space it otherwise, or show a phone's country code apart."""
    short, long = sorted(("".join(_tokens(each)) for each in (entered, held)), key=len)
    return short == long or (long.isdecimal() and len(short) >= 7 and long.endswith(short))


def latest(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """One answer for each field, in the order first given. A field that was emptied has none."""
    final = {(entry.page, entry.field or entry.label): entry for entry in entries}
    return tuple(entry for entry in final.values() if entry.value)


def listed(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """As an approval shows them. Namesakes get their section, and a pick that a field repeats is left out."""
    final = latest(entries)
    held = [entry.value for entry in final if not entry.field.startswith(PICK)]
    final = tuple(entry for entry in final if not (entry.field.startswith(PICK) and _is_held(entry, held)))
    sections = {entry.label: {other.section for other in final if other.label == entry.label} for entry in final}
    return tuple(
        entry.model_copy(update={"label": joined(entry.section, entry.label, by=": ")})
        if len(sections[entry.label]) > 1 and entry.section not in ("", entry.label)
        else entry
        for entry in final
    )


def _is_held(pick: Entry, values: list[str]) -> bool:
    in_dates = (value for value in values if pick.field == _pick_field("Day", pick.section) and days_in(value))
    return fold(pick.value) in map(fold, values) or any(_stands_in(pick.value, value) for value in in_dates)


def entry_of(control: Control, value: str, page: str) -> Entry | None:
    """What a field that holds `value` answers. None for a choice that is not the chosen one."""
    label, section = control.caption, control.near[:80] if control.unseen else control.group or control.near[:80]
    value = value[:LONGEST]
    if control.role in ("radio", "option"):
        if value != TICKED:
            return None
        label, value = label if label not in ("", control.label) else SORTS["Choice"], control.label[:LONGEST]
    elif control.role in ("checkbox", "switch"):
        label, value = label or control.label, TICKS.get(value, value)
    field = field_of(control)
    return Entry(label=label or UNLABELLED, value=value, source="model", page=page, field=field, section=section)


def field_of(control: Control) -> str:
    return PICK * (control.role == "option") + _digest(control.key)


def pick_of(control: Control, page: str) -> Entry | None:
    """The day, the hour or the person that pressing this control chooses, if it chooses one."""
    words, sort = control.label, "Choice"
    if (
        control.role in FIELDS
        or control.in_menu
        or control.unseen
        or control.expanded is not None
        or control.role == "tab"
    ):
        return None
    if is_a_choice(words) and any(map(str.isdigit, words)):
        sort = (
            "Time"
            if is_an_hour(words)
            else "Day"
            if control.in_calendar or says(words, "month", "weekday")
            else "Number"
        )
    elif only(words, "choosing") and control.near:
        words = control.near
    elif meanings_of(words) or control.href or len(fold(words)) < 3 or not (control.among and control.group):
        return None
    label = control.group if control.group and sort in ("Choice", "Number") else SORTS.get(sort, SORTS["Choice"])
    field = _pick_field(sort, control.group)
    return Entry(label=label, value=words[:LONGEST], source="model", page=page, field=field, section=control.group)


def names_a_field(placeholder: str, markup: str) -> bool:
    """Whether a placeholder is its field's name, and not an example of what to write there."""
    if re.search(r"[\d@]|\be\.?g\b|\bex\b", placeholder, re.IGNORECASE):
        return False
    known = says(
        placeholder, "name_field", "email_field", "phone_field", "personal_field", "message_field", "place_field"
    )
    return known or any(len(word) > 2 and word in fold(markup) for word in fold(placeholder).split())


def _pick_field(sort: str, group: str) -> str:
    return PICK + _digest(f"{sort} {group}")


def _digest(key: str) -> str:
    """A key is made of the page's markup, which is never stored."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:10]


def _tokens(text: str) -> list[str]:
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    found = re.findall(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|[0-9]+|[^\W0-9_]+", plain.casefold())
    return [token.lstrip("0") or "0" if token.isdigit() else NUMBERS.get(token, token) for token in found]


def _stands_in(value: str, text: str) -> bool:
    wanted, given = _tokens(value), _tokens(text)
    if not wanted:
        return False
    if f" {' '.join(wanted)} " in f" {' '.join(given)} ":
        return True
    digits = re.sub(r"\D", "", value)
    runs = [re.sub(r"\D", "", run) for run in re.findall(r"\d[\d ()./-]*", text)]
    if len(digits) >= 7 and not re.search(r"[^\W\d]", value) and any(run.endswith(digits) for run in runs):
        return True
    return _same_time(value, text) or _same_day(value, given)


def _same_time(value: str, text: str) -> bool:
    return len(value) <= 8 and bool(times_in(value) & times_in(text))


@cache
def _month_names(month: int) -> frozenset[str]:
    names = (get_month_names(width, locale=code)[month] for code in LANGUAGES for width in ("wide", "abbreviated"))
    return frozenset(_tokens(name)[0] for name in names)


def _same_day(value: str, given: list[str]) -> bool:
    """ "2027-05-03" stands in "3 May" and in "03/05/2027", but not in "3 May 2028"."""
    numbers = (
        [int(part) for part in re.split(r"[./-]", value.strip())] if re.fullmatch(r"\d+([./-]\d+){2}", value) else []
    )
    if not numbers:
        return False
    first, middle, last = numbers
    for year, month, day in [(first, middle, last)] if first > 31 else [(last, middle, first), (last, first, middle)]:
        try:
            date(year, month, day)
        except (ValueError, OverflowError):
            continue
        years = {token for token in given if re.fullmatch(r"(19|20)\d\d", token)}
        if (not years or str(year) in years) and _names_day(given, month, day):
            return True
    return False


def _names_day(given: list[str], month: int, day: int) -> bool:
    names = _month_names(month)
    for place, token in enumerate(given):
        if token == str(day):
            near, beside = (
                given[max(place - 1, 0) : place + 4],
                given[max(place - 1, 0) : place] + given[place + 1 :][:1],
            )
            if names.intersection(near) or str(month) in beside:
                return True
    return False
