"""Key chords as the model spells them ("ctrl+a BackSpace"), turned into the names that the browser knows."""

import re
import sys
import unicodedata
from typing import NamedTuple

from browser.protocol.failures import ActionError

# The model cannot know which system it drives, so "ctrl" and "cmd" both mean this system's own shortcut key.
SHORTCUT = "Meta" if sys.platform == "darwin" else "Control"

_MODIFIERS = {
    **dict.fromkeys(("ctrl", "control", "cmd", "command", "meta", "super", "win", "windows"), SHORTCUT),
    **dict.fromkeys(("alt", "option", "opt"), "Alt"),
    "shift": "Shift",
}
_NAMED = (
    *("Enter", "Tab", "Space", "Escape", "Backspace", "Delete", "Insert", "Home", "End", "PageUp", "PageDown"),
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "CapsLock", "ContextMenu"),
    *(f"F{number}" for number in range(1, 13)),
)
_KEYS = {
    **{name.lower(): name for name in _NAMED},
    **dict.fromkeys(("return", "kpenter", "numpadenter", "linefeed"), "Enter"),
    **{side: f"Arrow{side.title()}" for side in ("up", "down", "left", "right")},
    **{f"{pad}{digit}": digit for pad in ("kp", "numpad", "digit") for digit in "0123456789"},
    "spacebar": "Space", "esc": "Escape", "del": "Delete", "ins": "Insert", "menu": "ContextMenu",
    "pgup": "PageUp", "prior": "PageUp", "pgdn": "PageDown", "next": "PageDown",
    "plus": "+", "minus": "-", "equal": "=", "comma": ",", "period": ".", "slash": "/", "backslash": "\\",
    "semicolon": ";", "colon": ":", "apostrophe": "'", "quote": "'", "grave": "`", "underscore": "_", "at": "@",
    "bracketleft": "[", "bracketright": "]", "asterisk": "*", "question": "?", "exclam": "!",
}  # fmt: skip


class Chord(NamedTuple):
    modifiers: tuple[str, ...]
    key: str
    """One character, or a name such as "Enter", "Space", "Tab" or "ArrowDown"."""

    def __str__(self) -> str:
        return "+".join((*self.modifiers, self.key))


def chords(text: str) -> list[Chord]:
    """Every chord is checked before any is pressed, so a bad one leaves the page untouched."""
    if text and not text.strip():
        return [Chord((), {"\n": "Enter", "\r": "Enter", "\t": "Tab"}.get(text[0], "Space"))]
    if not text:
        raise ActionError('Name a key to press, such as "Return" or "ctrl+a".')
    words = re.sub(r"(?<=\w) \+ (?=\S)", "+", unicodedata.normalize("NFC", text)).split()
    return [_chord(word) for word in words]


def modifiers(text: str) -> tuple[str, ...]:
    """The keys to hold during a click, from "ctrl+shift"."""
    return _held([name for name in re.split(r"[+\s]+", text) if name])


def _chord(word: str) -> Chord:
    *names, last = re.split(r"(?<=[^+])\+(?=.)", word)
    held, key = _held(names), _key(last)
    if len(key) == len(key.upper()) == len(key.lower()) == 1 and held:
        key = key.upper() if "Shift" in held else key.lower()
    return Chord(held, key)


def _held(names: list[str]) -> tuple[str, ...]:
    for name in names:
        if _plain(name) not in _MODIFIERS:
            raise ActionError(f'"{name[:30]}" cannot be held with another key. Use ctrl, alt, shift or cmd.')
    return tuple(dict.fromkeys(_MODIFIERS[_plain(name)] for name in names))


def _key(name: str) -> str:
    if len(name) == 1 and name.isprintable():
        return name
    if key := _KEYS.get(_plain(name)) or _MODIFIERS.get(_plain(name)):
        return key
    raise ActionError(f'There is no key called "{name[:30]}". To enter text, use the type action.')


def _plain(name: str) -> str:
    return re.sub(r"_[lr]$|[_-]", "", name.lower())
