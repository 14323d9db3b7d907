"""Typing into fields and setting them, then reading back what they hold."""

from browser.driver import date_fields, entries, keyboard, phone_fields
from browser.driver.aiming import GONE
from browser.driver.choosing import FORMATS, Option, choose, whole_value
from browser.driver.field import BY_CLICKING, Field, field_of
from browser.driver.frames import Element
from browser.driver.tabs import Tabs
from browser.protocol.failures import ActionError

SLIDER_PRESSES = 400

TICKED = {"true": True, "yes": True, "on": True, "1": True, "ticked": True, "checked": True}
TICKED |= {"false": False, "no": False, "off": False, "0": False, "not ticked": False, "unchecked": False}
PICK = "If it shows suggestions, pick one: the text alone may not count."


class Fields:
    def __init__(self, tabs: Tabs) -> None:
        self._tabs = tabs

    async def type(self, text: str) -> str:
        tab = self._tabs.active
        focused = await tab.focused()
        field = await field_of(focused, descend=False) if focused else None
        if field and field.kind == "sections":
            return await date_fields.fill_sections(self._tabs, field, text, whole=False)
        if field and await phone_fields.is_whole_number(field, text, replacing=False):
            return await phone_fields.fill(self._tabs, field, text)
        if field and field.kind in FORMATS and not field.read_only:
            text = await self._type_whole(field, text)
        else:
            await keyboard.write(self._tabs.active, text)
        if field is None or field.kind == "other":
            return "No field had the focus, so the keys went to the page. To fill a field, click it first."
        if dropped := await date_fields.confirm(self._tabs, field):
            await self._write_over(field, dropped)
            return date_fields.DROPPED + date_fields.TYPED_AGAIN
        return await self._read_back(field, text, whole=False)

    async def set(self, element: Element, value: str | bool) -> str:
        field = await field_of(element, descend=True)
        if field is None:
            raise ActionError(GONE)
        if field.disabled:
            raise ActionError("That field is switched off at the moment.")
        if field.kind == "file":
            raise ActionError("That field takes a file. Use file_upload.")
        if field.kind == "other" or field.read_only:
            raise ActionError(f"That control cannot be set directly. {BY_CLICKING}")
        text = str(value).lower() if isinstance(value, bool) else value
        if field.kind == "sections":
            return await date_fields.fill_sections(self._tabs, field, text, whole=True)
        if await phone_fields.is_whole_number(field, text, replacing=True):
            return await phone_fields.fill(self._tabs, field, text)
        setters = {"select": self._choose, "checkbox": self._tick, "radio": self._tick, "slider": self._slide}
        setter = self._assign if field.kind in FORMATS else setters.get(field.kind, self._replace)
        wanted = await setter(field, text)
        if await date_fields.confirm(self._tabs, field):
            return date_fields.DROPPED + BY_CLICKING
        said = await self._read_back(field, wanted, whole=True)
        return f"{said} {PICK}" if field.picks and said and text and not date_fields.is_date(field, text) else said

    async def _type_whole(self, field: Field, text: str) -> str:
        """Keys fill a date part by part, in an order that depends on the browser's language."""
        if whole_value(field.kind, text):
            return await self._assign(field, text)
        if len(text) >= len("1/1/2027"):
            await field.do("refocus")
        await keyboard.write(self._tabs.active, text)
        return text

    async def _choose(self, field: Field, text: str) -> str:
        options = [Option(*option) for option in field.options]
        chosen = sorted(choose(options, text, field.multiple))
        await field.do("choose", chosen)
        return ", ".join(options[index].label for index in chosen)

    async def _tick(self, field: Field, text: str) -> str:
        ticked = TICKED.get(text.strip().lower())
        if ticked is None:
            raise ActionError("Give true or false for a tick box or a radio button.")
        wanted, now = "ticked" if ticked else "not ticked", await entries.held(field.element)
        if now is None or now.value != wanted:
            if field.kind == "radio" and not ticked:
                raise ActionError("A radio button is cleared by choosing another one.")
            await field.do("toggle")
        return wanted

    async def _assign(self, field: Field, text: str) -> str:
        value = whole_value(field.kind, text) if text else ""
        if value is None or not await field.do("assign", value):
            raise ActionError(f"That field did not take the value. Write it like {FORMATS[field.kind]}.")
        return value

    async def _slide(self, field: Field, text: str) -> str:
        if not whole_value("range", text) or not await field.do("focus"):
            raise ActionError("Give a number for a slider, or drag its handle.")
        gaps: list[float] = []
        while len(gaps) < SLIDER_PRESSES and (now := await entries.held(field.element)):
            gap = float(text) - float(now.value)
            if gap == 0 or (gaps and (gap == gaps[-1] or gap * gaps[-1] < 0)):
                break
            gaps.append(gap)
            await self._tabs.active.page.keyboard.press("ArrowRight" if gap > 0 else "ArrowLeft")
        return text

    async def _replace(self, field: Field, text: str) -> str:
        await self._write_over(field, text)
        # Leaving the field would close its suggestions.
        if not (field.suggests or field.picks or field.rich or date_fields.is_date(field, text)):
            await field.do("refocus")
        return text

    async def _write_over(self, field: Field, text: str) -> None:
        await field.clear(self._tabs)
        for number, line in enumerate(text.splitlines() if field.rich else [text]):
            # An editor drops a line break that comes as text, and a chat box sends on a bare Enter.
            if number:
                await self._tabs.active.page.keyboard.press("Shift+Enter")
            await keyboard.write(self._tabs.active, line)

    async def _read_back(self, field: Field, wanted: str, whole: bool) -> str:
        if (now := await field.settled(self._tabs)) is None:
            return ""
        if field.kind in ("checkbox", "radio"):
            return f"It is now {now.value}." if now.value == wanted else f"That did not stick: it is {now.value}."
        if field.kind != "text" and whole and now.value != wanted and not now.secret:
            return f"That did not stick: the field holds {entries.quote(now.value)}."
        if field.kind != "text" and now.value:
            return entries.read_back(now.value, now, whole)
        if not whole and now.value != wanted and wanted.startswith(now.value) and await field.was_left(self._tabs):
            return "The page moved the focus on as you typed. Check each of its boxes."
        return entries.read_back(wanted, now, whole)
