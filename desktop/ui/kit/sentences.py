"""The engine's English sentences, in the window's language.

The engine and the journal know only English, and their sentences arrive with the values filled in. So each is
matched against the templates of the translation file when it is shown. What matches none is shown as it is.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale

from desktop.ui.kit.wording import spelled_day

CONTEXT = "Engine"
LONGEST = 1500
TELLING = 12
"""A template with fewer letters, such as "Open {0}", could as well be the start of a show's name."""
_BLANK = re.compile(r"\{(\d+)\}")
_SENTENCE = re.compile(r"(?:“[^“”]*”|.)+?(?:(?<=[.!?])(?= )|(?<=”)(?= [A-Z])|\Z)", re.DOTALL)
_file: Path | None = None


class _Template(NamedTuple):
    pieces: list[str]
    """The English words around the blanks."""
    translation: str


def use(file: Path | None) -> None:
    global _file
    _file = file


def split(text: str) -> list[str]:
    """Into sentences, and never inside quotation marks. Joined, they are the text again."""
    return _SENTENCE.findall(text)


def retold(text: str) -> str:
    """For Handrail's own sentences. Whatever they quote stays as it was written."""
    if _file is None or len(text) > LONGEST:
        return text
    return "".join(part.replace(part.strip(), _told(part.strip(), _file) or part.strip()) for part in split(text))


@lru_cache(maxsize=2048)
def _told(sentence: str, file: Path) -> str | None:
    if (day := QLocale.c().toDate(sentence, "d MMMM yyyy")).isValid():
        return spelled_day(day)
    # Reasons are written with no full stop, and get one where they are used.
    bare = sentence.removesuffix(".")
    for template in _templates(file):
        if all(piece in sentence for piece in template.pieces):
            text = sentence if template.pieces[-1].endswith(".") else bare
            if (match := _pattern(template.pieces).fullmatch(text)) and (
                told := _filled(template, match.groups(), file)
            ):
                return told + sentence[len(text) :]
    return None


def _filled(template: _Template, values: tuple[str, ...], file: Path) -> str | None:
    vague = sum(map(len, template.pieces)) < TELLING
    filled = []
    for piece, value in zip(template.pieces, values, strict=False):
        told = value if piece.endswith("“") or not value else _told(value, file)
        if told is None and vague and not re.search(r"“|\w\.\w|^[\W\d]|\d$", value):
            return None
        filled.append(value if told is None else told)
    return _BLANK.sub(lambda blank: filled[int(blank[1])], template.translation)


@cache
def _templates(file: Path) -> list[_Template]:
    """The most exact come first."""
    from xml.etree import ElementTree

    found = []
    for message in ElementTree.parse(file).iterfind(f"context[name='{CONTEXT}']/message"):
        if translation := message.findtext("translation"):
            pieces = _BLANK.split(message.findtext("source", ""))[::2]
            found.append(_Template(pieces, translation))
    return sorted(found, key=lambda template: -sum(map(len, template.pieces)))


def _pattern(pieces: list[str]) -> re.Pattern[str]:
    """A blank takes a quotation whole or not at all, so a page's words are never read as the template's."""
    blanks = ["([^“”]*)" if piece.endswith("“") else "((?:“[^“”]*”|[^“”])*?)" for piece in pieces[:-1]]
    return re.compile("".join(re.escape(piece) + blank for piece, blank in zip(pieces, [*blanks, ""], strict=True)))
