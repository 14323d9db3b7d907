"""Words for the person: an id with parameters, which a front end puts into their language.

A message's English is always its id filled with its values, so the values hold nothing that the English does not show.
Whatever edits the text, such as a slice or the blanking of a secret, gives a plain string with no values.
"""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
TERMINAL_ONLY = "{for_terminal}"
# Not strftime, which follows the locale of the process.
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


class Amount(NamedTuple):
    value: Decimal
    currency: str


Value = str | int | date | Amount


class Message(str):
    """As a string it is the English text. Its `id` is that text with {names} where the `values` go."""

    id: str
    plural_id: str | None
    """The id's other form, for a `count` that is not 1."""
    values: Mapping[str, Value]

    def __str__(self) -> "Message":
        """So that `str(error)` gives back the message that the error was raised with."""
        return self

    def filled(self, pattern: str, spell: Callable[[Value], str]) -> str:
        return _fill(pattern, self.values, spell)


def message(id: str, /, **values: object) -> Message:
    """Give it a literal. A value is translated only if it is itself a `Message`."""
    return _build(id, None, values)


def plural(id: str, plural_id: str, /, count: int, **values: object) -> Message:
    """Both forms have the same {names}, except that {count} may be left out of the first."""
    return _build(id, plural_id, {"count": count, **values})


def message_template(id: str, /) -> Callable[..., Message]:
    """For a constant whose values come later: `GONE = message_template("{name} is gone")`, then `GONE(name=…)`."""
    return partial(message, id)


def joined(*parts: str | None, by: str = " ") -> Message:
    """Like `by.join`, but the parts keep their ids. Empty ones are left out."""
    values = {str(place): part for place, part in enumerate(filter(None, parts))}
    return _build(by.join(f"{{{name}}}" for name in values), None, values)


def for_terminal(words: str) -> Message:
    """A part of a message that the window leaves out, such as a command."""
    return _build(TERMINAL_ONLY, None, {"for_terminal": words})


def has_id(text: str, known: Message) -> bool:
    """A page's words never have it, even if they read the same."""
    return isinstance(text, Message) and text.id == known.id


def cleaned(text: str, clean: Callable[[str], str]) -> str:
    """`clean(text)`, still a message if cleaning each of its values comes to the same."""
    wanted = clean(text)
    if not isinstance(text, Message):
        return wanted
    values = {name: cleaned(value, clean) if isinstance(value, str) else value for name, value in text.values.items()}
    rebuilt = _build(text.id, text.plural_id, values)
    return rebuilt if rebuilt == wanted else wanted


def in_english(value: Value) -> str:
    match value:
        case Amount():
            return f"{value.currency} {value.value:,.2f}"
        case datetime():
            return f"{in_english(value.date())}, {value:%H:%M}"
        case date():
            return f"{value.day} {_MONTHS[value.month - 1]} {value.year}"
    return str(value)


def to_stored(value: Value) -> Any:
    """The JSON form of a message, or of one of its values."""
    match value:
        case Message():
            values = {name: to_stored(each) for name, each in value.values.items()}
            parts = {"id": value.id, "plural_id": value.plural_id, "values": values}
            return {name: part for name, part in parts.items() if part}
        case Amount():
            return {"amount": str(value.value), "currency": value.currency}
        case datetime():
            return {"datetime": value.isoformat()}
        case date():
            return {"date": value.isoformat()}
    return value


def restored(text: str, stored: object) -> str:
    """The message that `stored` describes, if its English is `text`. Otherwise just the text."""
    try:
        found = _from_stored(stored)
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError):
        return text
    return found if isinstance(found, Message) and found == text else text


def _from_stored(stored: Any) -> object:
    match stored:
        case {"id": id}:
            values = {name: _from_stored(each) for name, each in stored.get("values", {}).items()}
            return _build(id, stored.get("plural_id"), values)
        case {"amount": amount, "currency": currency}:
            return Amount(Decimal(amount), currency)
        case {"datetime": moment}:
            return datetime.fromisoformat(moment)
        case {"date": day}:
            return date.fromisoformat(day)
    return stored


def _build(id: str, plural_id: str | None, given: Mapping[str, object]) -> Message:
    pattern = plural_id if plural_id and given["count"] != 1 else id
    values = {name: _value(given[name]) for name in PLACEHOLDER.findall(pattern)}
    if plural_id:
        values["count"] = int(str(given["count"]))
    made = Message(_fill(pattern, values, in_english))
    made.id, made.plural_id, made.values = id, plural_id, values
    return made


def _value(given: Any) -> Value:
    if isinstance(given, str | int | date):
        return given
    if hasattr(given, "currency"):
        return Amount(given.value, given.currency)
    return str(given)


def _fill(pattern: str, values: Mapping[str, Value], spell: Callable[[Value], str]) -> str:
    # Not str.format, with which a stored id could reach a value's attributes.
    return PLACEHOLDER.sub(lambda found: spell(values[found[1]]), pattern)
