"""Finds concepts in text, in every known language at once: pages mix languages, and often misstate their own.

Each .toml file beside this one maps a concept to phrases, separated by commas. A phrase matches whole words, whatever
their case and accents. A `*` stands for the rest of a word, as in `reserv*` or `*suche`.
"""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

_HUMPS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")
_GAPS = re.compile(r"[\W_]+")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff]")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower-case words without accents, one space apart: "createRéservation_2" gives "create reservation 2"."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return _GAPS.sub(" ", _HUMPS.sub(" ", text).casefold()).strip()


def says(text: str, *concepts: str) -> bool:
    """Whether any phrase of any of the concepts is in the text."""
    folded = fold(text)
    return any(_pattern(concept).search(folded) for concept in concepts)


def only(text: str, *concepts: str) -> bool:
    """Whether the text is made of phrases of these concepts and nothing else."""
    folded = fold(text)
    rest = list(folded)
    for start, end, _ in _spans(folded, concepts):
        rest[start:end] = " " * (end - start)
    return bool(folded) and not "".join(rest).strip()


def meanings(text: str, *concepts: str) -> list[str]:
    """The concepts that the text names, in its order. A phrase inside a longer one does not count."""
    spans = _spans(fold(text), concepts)
    kept = (
        concept
        for start, end, concept in spans
        if not any(a <= start and end <= b and b - a > end - start for a, b, _ in spans)
    )
    return list(dict.fromkeys(kept))


def phrases(concept: str) -> list[str]:
    return _lists()[concept]


def _spans(folded: str, concepts: tuple[str, ...]) -> list[tuple[int, int, str]]:
    return sorted((*match.span(), concept) for concept in concepts for match in _pattern(concept).finditer(folded))


@cache
def _lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for file in sorted(files("policies.words").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for concept, line in tomllib.loads(file.read_text(encoding="utf-8")).items():
                lists.setdefault(concept, []).extend(filter(None, map(str.strip, line.split(","))))
    return lists


@cache
def _pattern(concept: str) -> re.Pattern[str]:
    ordered = sorted(set(phrases(concept)), key=lambda phrase: (-len(phrase), phrase))
    spaced = [_expression(phrase) for phrase in ordered if not _UNSPACED.search(fold(phrase))]
    unspaced = [_expression(phrase) for phrase in ordered if _UNSPACED.search(fold(phrase))]
    whole_words = [rf"\b(?:{'|'.join(spaced)})\b"] if spaced else []
    return re.compile("|".join(whole_words + unspaced))


def _expression(phrase: str) -> str:
    return " ".join(r"\w*".join(fold(part) for part in word.split("*")) for word in phrase.lower().split())
