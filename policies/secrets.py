"""Finds known secrets in text, however a page has respelled them.

Escapes are undone in the text, layer by layer. Encodings that cannot be recognised in running text, such as
base64, are applied to the secret instead. Both sides are then folded, so that case, accents, spacing and
invisible characters make no difference.
"""

import base64
import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, unquote, unquote_to_bytes

MASK = "••••••"
SHORTEST = 6
"""A shorter secret is blanked only where it stands as a word of its own: inside others, it would spoil pages."""
SHORTEST_WORD = 3
_MONEY = r"[$€£¥₹]|\b(?:EUR|USD|GBP|BRL|CHF|euros?|reais|dollars?)\b"
_LEADS_ON = re.compile(rf"(?:[^\W_]|\d[.,:/-]|(?:{_MONEY})\s?)\Z")
_GOES_ON = re.compile(rf"[^\W_]|\s?[.,]\d|[:/-]\d|\s?(?:{_MONEY})(?!\s?\d)")
_LAYERS = 3
# Fillers and the empty Braille cell are letters and symbols to Unicode, but paint nothing.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_NOT_IN_FILE_NAMES = re.compile(r'["*/:<>?\\|~]')

Span = tuple[int, int]


class _Fold(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, keep: Callable[[str], bool]) -> None:
        self._keep = keep

    def __missing__(self, code: int) -> str:
        letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", chr(code)).upper().casefold())
        self[code] = folded = "".join(filter(self._keep, letters))
        return folded


def _has_ink(letter: str) -> bool:
    # A form sends a space as a plus.
    return unicodedata.category(letter)[0] not in "CMZ" and letter not in _BLANK_LETTERS + "+"


_FOLDS = {
    "whole": _Fold(lambda letter: unicodedata.category(letter) != "Cf"),
    "ink": _Fold(_has_ink),
    "digits": _Fold(lambda letter: _has_ink(letter) and letter.isalnum()),
}


def _from_percent(escape: str) -> str:
    data = unquote_to_bytes(escape)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")


def _from_entity(escape: str) -> str:
    letter = html.unescape(escape)
    return letter if not letter.endswith(";") or letter == ";" else html.unescape(escape.lower())


def _from_backslash(escape: str) -> str:
    if len(escape) == 2:
        return {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}.get(escape[1].lower(), escape[1])
    units = "".join(chr(min(int(unit, 16), 0x10FFFF)) for unit in re.findall(r"[0-9a-fA-F]+", escape))
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class _Escape(NamedTuple):
    pattern: re.Pattern[str]
    """Matches the spelling of one character."""
    read: Callable[[str], str]


_TAIL = "(?:%[89ab][0-9a-f])"
_PERCENT = f"%[cd][0-9a-f]{_TAIL}|%e[0-9a-f]{_TAIL}{{2}}|%f[0-4]{_TAIL}{{3}}|%[0-9a-f]{{2}}"
_ENTITY = r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z][a-z0-9]{1,30});"
_BACKSLASH = r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|[\\%]u[0-9a-f]{4}|\\u\{[0-9a-f]{1,6}\}|\\x[0-9a-f]{2}|\\."
_ESCAPES = (
    _Escape(re.compile(_PERCENT, re.I | re.A), _from_percent),
    _Escape(re.compile(_ENTITY, re.I | re.A), _from_entity),
    _Escape(re.compile(_BACKSLASH, re.I | re.A), _from_backslash),
)


class _Reading(NamedTuple):
    """The text with some layers of escapes undone."""

    text: str
    source: "tuple[_Reading, _Escape] | None" = None

    def undo(self, escape: _Escape) -> "_Reading":
        return _Reading(escape.pattern.sub(lambda match: escape.read(match[0]), self.text), (self, escape))

    def places(self) -> list[Span]:
        """For each character, the stretch of the original text that it came from."""
        if self.source is None:
            return [(at, at + 1) for at in range(len(self.text))]
        reading, escape = self.source
        before, done = reading.places(), 0
        after: list[Span] = []
        for match in escape.pattern.finditer(reading.text):
            after += before[done : match.start()]
            done = match.end()
            after += [(before[match.start()][0], before[done - 1][1])] * len(escape.read(match[0]))
        return after + before[done:]


def _readings(text: str) -> list[_Reading]:
    found = {text: _Reading(text)}
    layer = list(found.values())
    for _ in range(_LAYERS):
        undone = [reading.undo(escape) for reading in layer for escape in _ESCAPES]
        layer = [reading for reading in undone if found.setdefault(reading.text, reading) is reading]
    return list(found.values())


def _in_base64(data: bytes) -> Iterator[str]:
    """The encoding on its own, and the part that stays the same at each of three places in a longer message."""
    for encode in (base64.b64encode, base64.urlsafe_b64encode):
        yield encode(data).decode()
        for lead in range(3):
            yield encode(bytes(lead) + data).decode()[(0, 2, 3)[lead] : (lead + len(data)) * 8 // 6]


def _in_file_names(secret: str) -> Iterator[str]:
    """What the browser leaves of it in a download's name, where it may also have undone percent escapes."""
    for spelling in (secret, unquote(secret)):
        name = _NOT_IN_FILE_NAMES.sub("_", spelling)
        yield from (part for part in (name, name.strip("._ ")) if len(part) >= SHORTEST)


def _spellings(secret: str) -> Iterator[str]:
    data = secret.encode(errors="replace")
    yield from (secret, secret[::-1], data.hex(), data.decode("latin-1"), data.decode("cp1252", "replace"))
    yield from _in_file_names(secret)
    yield from _in_base64(data)
    yield from _in_base64(quote(data, safe="!'()*").encode())
    with suppress(UnicodeEncodeError):
        yield from _in_base64(secret.encode("latin-1"))  # What a page's btoa() makes.


def _starts(needle: str, text: str) -> Iterator[int]:
    at = -1
    while (at := text.find(needle, at + 1)) >= 0:
        yield at


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


class Secrets:
    """The secrets that one run knows. Blank a text before cutting it short: half a secret is not found."""

    def __init__(self, *values: str) -> None:
        self._needles: dict[str, set[str]] = {}
        self._values: set[str] = set()
        self._words: set[str] = set()
        self._references: dict[str, str] = {}
        for value in values:
            self.add(value)

    def __len__(self) -> int:
        """Grows with each new secret, short ones too, so that a cache can tell when it is stale."""
        return len(self._values)

    def add(self, value: str) -> None:
        self._values.add(value)
        if len(value) < SHORTEST:
            if len(word := value.strip()) >= SHORTEST_WORD:
                self._words.add(r"\s?".join(map(re.escape, word)))
            return
        if re.fullmatch(r"[0-9]{12,19}", digits := re.sub(r"[ -]", "", value)):
            self._needles.setdefault("digits", set()).add(digits)
        for spelling in _spellings(value):
            fold = "ink" if len(spelling.translate(_FOLDS["ink"])) >= SHORTEST else "whole"
            for variant in (spelling, spelling.replace(" ", "+")):
                if needle := variant.translate(_FOLDS[fold]):
                    self._needles.setdefault(fold, set()).add(needle)

    def add_detail(self, value: str, reference: str) -> None:
        """Sites group an identity number as they please, so its punctuation does not count."""
        self.add(value)
        if len(bare := value.translate(_FOLDS["digits"])) >= SHORTEST:
            self._needles.setdefault("digits", set()).add(bare)
        if len(bare) >= SHORTEST_WORD:
            self._references[bare] = reference

    def reference_to(self, value: str) -> str | None:
        """What stands for this text in a routine, if it is a private detail."""
        return self._references.get(value.translate(_FOLDS["digits"]))

    def spans(self, text: str) -> list[Span]:
        """Where secrets stand in `text`, as ordered (start, end) pairs of code points that do not touch."""
        if not (self._needles or self._words):
            return []
        return _merged([span for reading in _readings(text) for span in self._find(reading)])

    def blank(self, text: str) -> str:
        edges = [0, *(edge for span in self.spans(text) for edge in span), len(text)]
        return MASK.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    def word_spans(self, text: str) -> list[Span]:
        """Where a short secret stands alone, and not as part of a price, a date or a longer word."""
        return [
            found.span()
            for word in self._words
            for found in re.finditer(word, text)
            if not _LEADS_ON.search(text, max(found.start() - 9, 0), found.start())
            and not _GOES_ON.match(text, found.end())
        ]

    def _find(self, reading: _Reading) -> Iterator[Span]:
        if words := self.word_spans(reading.text):
            letters = reading.places()
            yield from ((letters[start][0], letters[end - 1][1]) for start, end in words)
        for name, needles in self._needles.items():
            fold = _FOLDS[name]
            folded = reading.text.translate(fold)
            if hits := [(at, at + len(needle)) for needle in needles for at in _starts(needle, folded)]:
                pairs = zip(reading.text, reading.places(), strict=True)
                places = [place for letter, place in pairs for _ in fold[ord(letter)]]
                yield from ((places[start][0], places[end - 1][1]) for start, end in hits)


def is_card_number(digits: str) -> bool:
    """The right length, and a check digit that fits (Luhn)."""
    if not re.fullmatch(r"[0-9]{12,19}", digits):
        return False
    return sum(sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits))) % 10 == 0
