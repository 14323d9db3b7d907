"""Sends keys. Playwright has only those of a US keyboard, and puts any other letter in with no key at all."""

import asyncio
import unicodedata
from itertools import groupby

from browser.driver.keys import Chord
from browser.driver.tab import Tab

KEY_BY_KEY = 120
"""Masks and suggestions need real keys, but a long text would take seconds that way."""
MODIFIER_BITS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}


async def write(tab: Tab, text: str) -> None:
    """Never presses Enter or Tab: those characters go in as text."""
    bulk = max(len(text) - 1 if len(text) > KEY_BY_KEY else 0, *(text.rfind(mark) + 1 for mark in "\r\n\t"))
    if bulk:
        await tab.page.keyboard.insert_text(text[:bulk])
    for foreign, letters in groupby(text[bulk:], lambda letter: not letter.isascii() and letter.isprintable()):
        if foreign:
            for letter in letters:
                await press(tab, Chord((), letter))
        else:
            await tab.page.keyboard.type("".join(letters))


async def press(tab: Tab, chord: Chord, seconds: float = 0) -> None:
    """The chord's modifiers must be down already."""
    if chord.key.isascii():
        await tab.page.keyboard.press(chord.key, delay=seconds * 1000)
        return
    key = {"key": chord.key, "modifiers": sum(MODIFIER_BITS[name] for name in chord.modifiers)}
    writes = set(chord.modifiers) <= {"Shift"}
    plain = unicodedata.normalize("NFD", chord.key)[0].upper()
    # Older pages let a key through only if its code is a letter's.
    if writes and plain.isascii() and len(plain) == 1 and plain.isalpha():
        key["windowsVirtualKeyCode"] = ord(plain)
    await tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": chord.key if writes else "", **key})
    await asyncio.sleep(seconds)
    await tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
