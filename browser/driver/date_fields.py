"""Dates that a page's own picker takes: typed into one box, or split into sections that each take their own keys."""

from contextlib import suppress

from playwright.async_api import Error

from browser.driver import entries, keyboard
from browser.driver.field import NO_FOCUS, SET, Field
from browser.driver.frames import Script, ScriptError
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError
from policies.date_sections import Section, day_held, is_blank, keys_for, took
from policies.dates import is_a_moment

SECTIONS = Script(__file__, "sections.js")

DROPPED = (
    "That did not stick: the page dropped it when the field was left. It may want another way of writing it, "
    "or not offer that choice. "
)
TYPED_AGAIN = "It is typed in again, and counts for nothing yet: press Return, or pick it from what the field opens."
NO_DATE = "That field did not take the value. Give all of it, written like 2027-05-31, 18:30, or both."


def is_date(field: Field, text: str) -> bool:
    return field.kind == "text" and not (field.searches or field.rich or field.read_only) and is_a_moment(text)


async def confirm(tabs: Tabs, field: Field) -> str:
    """A picker takes a typed date when Tab leaves it. Enter could send the form. Gives the date if it was dropped."""
    if not is_date(field, typed := await field.value()) or await field.was_left(tabs):
        return ""
    await tabs.active.page.keyboard.press("Tab")
    if (now := await field.settled(tabs)) is None:
        return ""
    with suppress(Error, ScriptError):
        await field.do("resume")
    return "" if now.value else typed


async def fill_sections(tabs: Tabs, field: Field, text: str, whole: bool) -> str:
    """Unless it must be `whole`, a text that is no date goes to the section that has the focus."""
    found = await _sections(field)
    typed = keys_for([*found.values()], text)
    if text and not typed and (whole or is_a_moment(text)):
        raise ActionError(NO_DATE)
    if text and not typed:
        await keyboard.write(tabs.active, text)
    else:
        for at in typed or range(len(found)):
            if not await field.element.frame.run(SET, [*found][at], "focus"):
                raise ActionError(NO_FOCUS)
            await (keyboard.write(tabs.active, typed[at]) if typed else tabs.active.page.keyboard.press("Delete"))
        # The section that has the focus is selected, and Sight cannot measure selected words.
        await field.do("leave")
    if (now := await field.settled(tabs)) is None:
        return ""
    if not now.value:
        return entries.read_back(text, now, whole)
    return _read_back([*(await _sections(field)).values()], typed, entries.quote(now.value))


async def _sections(field: Field) -> dict[int, Section]:
    return {node: Section(*facts) for node, *facts in await field.element.frame.run(SECTIONS, field.element.node)}


def _read_back(sections: list[Section], typed: dict[int, str], held: str) -> str:
    if not all(at < len(sections) and took(sections[at], keys) for at, keys in typed.items()):
        return f"That did not stick as entered: the field holds {held}."
    if any(map(is_blank, sections)):
        return f"The field now holds {held}. It counts for nothing until every part is filled."
    day = day_held(sections)
    return f"The field now holds {held}" + (f": the day is {day.day} {day:%B %Y}." if day else ".")
