"""Phone fields, which may supply a country code themselves: inside the field, or before it."""

from browser.driver import entries, keyboard
from browser.driver.field import Field
from browser.driver.tabs import Tabs
from policies import phones


async def is_whole_number(field: Field, text: str, replacing: bool) -> bool:
    """Whether the text gives the field its number, rather than adding to one."""
    if field.kind != "text" or field.rich or field.read_only or not phones.is_number(text):
        return False
    held = await field.value()
    if phones.code_alone(held):
        return True
    return field.dial_code is not None and (replacing or not held or phones.is_international(text))


async def fill(tabs: Tabs, field: Field, number: str) -> str:
    """Types only what the field does not supply."""
    # Some masks write their code only once they have the focus.
    await field.do("focus")
    offered = phones.code_alone(await field.value())
    await _clear(tabs, field)
    supplied = field.dial_code or phones.code_alone(await field.value())
    code = supplied or offered
    rest = phones.after_code(code, number) if code else number
    if rest is None:
        # In one piece, as if pasted: in many such fields, the + key opens the list of countries.
        await field.do("select text")
        await tabs.active.page.keyboard.insert_text(number)
    else:
        await field.do("resume")
        await keyboard.write(tabs.active, rest if supplied else code + rest)
    await field.do("refocus")
    if (now := await field.settled(tabs)) is None:
        return ""
    if doubt := phones.doubt(number, now.value, code):
        return f"The field now holds {entries.quote(now.value)}. {doubt}"
    return entries.read_back(number if rest is None else code + rest, now, whole=True)


async def _clear(tabs: Tabs, field: Field) -> None:
    """A field with a fixed code may refuse to lose all of its text at once."""
    await field.clear(tabs)
    for _ in phones.digits(await field.value()):
        if phones.code_alone(await field.value()):
            return
        await field.do("resume")
        await tabs.active.page.keyboard.press("Backspace")
