"""One field of a page: what kind it is, and what it holds."""

from dataclasses import dataclass
from typing import Any

from browser.driver import entries
from browser.driver.frames import Element, Script
from browser.driver.settling import settle
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError

FIELD = Script(__file__, "field.js", uses="dial_code.js")
SET = Script(__file__, "set.js")

BY_CLICKING = "Click it, and then click what you want in the list or the calendar that opens."
NO_FOCUS = f"That field would not take the focus. {BY_CLICKING}"


@dataclass(frozen=True)
class Field:
    element: Element
    kind: str
    disabled: bool
    read_only: bool
    suggests: bool
    picks: bool
    """Its text only searches a list, and counts for nothing until an entry is picked."""
    searches: bool
    """Its text is prose or a search, even where it reads like a date."""
    dial_code: str | None
    """The country code that the page shows before it, if any. None unless it is for a phone number."""
    rich: bool
    multiple: bool
    options: list[Any]

    async def do(self, step: str, value: object = None) -> bool:
        return bool(await self.element.frame.run(SET, self.element.node, step, value))

    async def value(self) -> str:
        now = await entries.held(self.element)
        return now.value if now else ""

    async def clear(self, tabs: Tabs) -> None:
        if not await self.do("select text"):
            raise ActionError(NO_FOCUS)
        if await self.value():
            await tabs.active.page.keyboard.press("Delete")

    async def settled(self, tabs: Tabs) -> entries.Held | None:
        """What it holds once the page has had its say."""
        tab = tabs.active
        tab.entries.get(self.element.frame.id, {}).pop(self.element.node, None)
        if not await settle(tabs) or (now := await entries.held(self.element)) is None:
            return None
        entries.remember(tab, self.element, now)
        tabs.news.field_values.add(now.value)
        return now

    async def was_left(self, tabs: Tabs) -> bool:
        focused = await tabs.active.focused()
        return focused is not None and focused.node != self.element.node


async def field_of(element: Element, descend: bool) -> Field | None:
    """With `descend`, a label or a web component stands for its one field."""
    facts = await element.frame.run(FIELD, element.node, descend)
    return Field(Element(element.frame, facts.pop("node")), **facts) if facts else None
