"""What the fields that Handrail filled hold now. A page may reformat a value, refuse it, or overwrite it later."""

import re
from contextlib import suppress
from typing import NamedTuple

from playwright.async_api import Error

from browser.driver.frames import Element, Script, ScriptError
from browser.driver.news import News
from browser.driver.tab import Tab

VALUES = Script(__file__, "values.js", uses="dial_code.js")
NEXT_BOXES = Script(__file__, "next_boxes.js")
LONGEST_QUOTE = 200


class Held(NamedTuple):
    value: str
    secret: bool
    """Then `value` is one dot for each character."""
    fleeting: bool
    """It changes in the ordinary course of things: a tick box, or the search box of a list of options."""


async def held(element: Element) -> Held | None:
    """None when the element is no field, or cannot be seen, or has gone."""
    with suppress(Error, ScriptError):
        [found] = await element.frame.run(VALUES, [element.node])
        return Held(*found) if found else None
    return None


async def spilled(first: Element, typed: str) -> list[tuple[Element, str]]:
    """The boxes over which the page spread a text, each with its part. Empty if it stayed in the first."""
    rest, parts = _letters(typed), []
    with suppress(Error, ScriptError):
        for box in (first, *(Element(first.frame, node) for node in await first.frame.run(NEXT_BOXES, first.node))):
            if not (rest and (now := await held(box)) and now.value and rest.startswith(_letters(now.value))):
                break
            rest = rest.removeprefix(_letters(now.value))
            parts.append((box, now.value))
    return parts if len(parts) > 1 else []


def remember(tab: Tab, element: Element, now: Held) -> None:
    entries = tab.entries.setdefault(element.frame.id, {})
    entries.pop(element.node, None)
    if now.value and not now.secret and not now.fleeting:
        entries[element.node] = now.value


async def overwritten(tab: Tab, news: News) -> None:
    """Tells of each field whose value the page has changed since it was last read."""
    if any(tab.entries.values()):
        with suppress(Error, ScriptError):
            for frame in await tab.frames():
                if entries := dict(tab.entries.get(frame.id, {})):
                    for (node, was), found in zip(entries.items(), await frame.run(VALUES, [*entries]), strict=True):
                        _compare(tab, Element(frame, node), was, found and Held(*found), news)


def _compare(tab: Tab, element: Element, was: str, now: Held | None, news: News) -> None:
    if now is None:
        return
    remember(tab, element, now)
    if not now.secret and _letters(now.value) != _letters(was):
        news.field_values.add(now.value)
        news.add(f"The page changed a field that you had filled: it held {quote(was)}, and now {_state(now)}.")


def read_back(wanted: str, now: Held, whole: bool) -> str:
    """`whole` when the field should hold nothing but what was entered."""
    if now.secret:
        return (
            "The field's content is hidden." if now.value or not wanted else "That did not stick: the field is empty."
        )
    if now.value == wanted:
        return f"The field now {_state(now)}."
    entered, kept = _letters(wanted), _letters(now.value)
    if now.value and entered == kept:
        return f"The field now {_state(now)}, in the page's own format."
    if now.value and entered in kept:
        return f"The field now {_state(now)}, which is more than you {'set' if whole else 'typed'}."
    return f"That did not stick as entered: the field {_state(now)}."


def quote(value: str) -> str:
    # Never cut a value short: half of a secret would no longer be recognised and blanked.
    return f"“{value}”" if len(value) <= LONGEST_QUOTE else f"a text of {len(value)} characters"


def _state(now: Held) -> str:
    return f"holds {quote(now.value)}" if now.value else "is empty"


def _letters(value: str) -> str:
    """Without the spaces, dashes and brackets of a mask. A decimal mark or a minus sign changes the meaning."""
    return "".join(re.findall(r"^-(?=\d)|[^\W_]|(?<=\d)[.,](?=\d{1,2}$)", value.strip().casefold()))
