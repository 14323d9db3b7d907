"""The engine's English sentences, in the window's language.

The engine and the journal know only English, and their sentences arrive with the values filled in. So each is
matched against the templates of the translation file when it is shown. What matches none is shown as it is.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

CONTEXT = "Engine"
LONGEST = 1500
_BLANK = re.compile(r"\{(\d+)\}")
_SENTENCE = re.compile(r"(?:“[^“”]*”|.)+?(?:[.!?](?= )|$)", re.DOTALL)
_file: Path | None = None


class _Template(NamedTuple):
    pieces: list[str]
    """The English words around the blanks."""
    pattern: re.Pattern[str]
    translation: str


def use(file: Path | None) -> None:
    global _file
    _file = file


def retold(text: str) -> str:
    """For Handrail's own sentences. What a person, a page or Claude wrote is shown as written."""
    return _retold(text, _file) if _file and len(text) <= LONGEST else text


@lru_cache(maxsize=1024)
def _retold(text: str, file: Path) -> str:
    left, told = _SENTENCE.findall(text), []
    while left:
        for count in range(min(len(left), 4), 0, -1):
            part = "".join(left[:count])
            if (found := _translated(part.strip(" "), file)) is not None:
                part = part.replace(part.strip(" "), found)
                break
        told.append(part)
        del left[:count]
    return "".join(told)


def _translated(text: str, file: Path) -> str | None:
    for template in _templates(file):
        if all(piece in text for piece in template.pieces) and (match := template.pattern.fullmatch(text)):
            return _filled(template, match, file)
    # Reasons are written with no full stop, and get one where they are used.
    if text.endswith(".") and not text.endswith("..") and (bare := _translated(text[:-1], file)):
        return bare + "."
    return None


def _filled(template: _Template, match: re.Match[str], file: Path) -> str:
    def value(blank: re.Match[str]) -> str:
        number = int(blank[1])
        quoted = template.pieces[number].endswith("“")
        return match[number + 1] if quoted else _retold(match[number + 1], file)

    return _BLANK.sub(value, template.translation)


@cache
def _templates(file: Path) -> list[_Template]:
    """The most exact come first."""
    from xml.etree import ElementTree

    found = []
    for message in ElementTree.parse(file).iterfind(f"context[name='{CONTEXT}']/message"):
        if translation := message.findtext("translation"):
            pieces = _BLANK.split(message.findtext("source", ""))[::2]
            found.append(_Template(pieces, _pattern(pieces), translation))
    return sorted(found, key=lambda template: -sum(map(len, template.pieces)))


def _pattern(pieces: list[str]) -> re.Pattern[str]:
    """Only a blank in quotes may hold a whole sentence, or a short template would swallow the sentences after it."""
    blanks = ["([^“”]*)" if piece.endswith("“") else r"((?:“[^“”]*”|(?![.!?] )[^“])*?)" for piece in pieces[:-1]]
    return re.compile("".join(re.escape(piece) + blank for piece, blank in zip(pieces, [*blanks, ""], strict=True)))
