"""What a programmer's name for a request means: "/bookings/7/cancel", "createOrder", "cart.add"."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, cast

from policies.deal import Kind

Words = list[str]


class Meaning(NamedTuple):
    """Either a commit of some kind, or a harmless matter such as "basket" or "reading"."""

    word: str
    kind: Kind | None = None
    matter: str = ""
    ordered: bool = False
    """A verb says so, where otherwise only a noun hints at it."""


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(files("policies.risk").joinpath("request_words.toml").read_text(encoding="utf-8"))


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


@cache
def _table(name: str) -> dict[str, str]:
    return {word: group for group, words in _lists()[name].items() for word in words.split()}


def words_of(name: str) -> Words:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name[:200])
    plain = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode().lower()
    joined = "-" + "-".join(re.findall(r"[a-z]+", plain)) + "-"
    for compound in listed("compounds"):
        joined = joined.replace(f"-{compound}-", f"-{compound.replace('-', '')}-")
    return [part for word in joined.split("-") if word and word not in listed("filler") for part in _unglue(word)]


def _unglue(word: str) -> Words:
    """ "placeorder" is two words."""
    if len(word) >= 7 and not _is_known(word):
        for cut in range(3, len(word) - 2):
            if _is_known(word[:cut]) and _is_known(word[cut:]):
                return [word[:cut], word[cut:]]
    return [word]


def _is_known(word: str) -> bool:
    tables = any(_find([word], _table(name)) for name in ("verbs", "things", "harmless"))
    return tables or any(word in listed(name) for name in ("reading", "finishing", "altering"))


def segments_of(path: str) -> list[Words]:
    """The words of each part of a path. Numbers, versions and ids are left out."""
    named = (
        part for part in path.split("/") if not re.fullmatch(r"v\d+|(?=.*\d)[0-9a-f-]{6,}|[a-z]{1,4}_\w*\d\w*", part)
    )
    return [words for part in named if (words := words_of(part)) and (len(words[0]) > 2 or part.isalpha() or words[1:])]


def _find(words: Iterable[str], table: Mapping[str, str]) -> tuple[str, str] | None:
    for word in words:
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in table:
                return form, table[form]
    return None


def among(words: Iterable[str], name: str) -> str | None:
    return next((word for word in words if {word, word.removesuffix("s")} & listed(name)), None)


def _noun(words: Words) -> Meaning | None:
    if found := _find(words, _table("harmless")):
        return Meaning(found[0], matter=found[1])
    if found := _find(words, _table("things")):
        return Meaning(found[0], cast(Kind, found[1]))
    return None


def _verb(words: Words) -> Meaning | None:
    # "books" is no order, but "charges" and "purchases" are where orders are sent.
    verbs = _table("verbs")
    found = [(word, kind) for word in words if (kind := verbs.get(word) or _find([word], verbs) == (word[:-1], "pay"))]
    for word, kind in found:
        return Meaning(word, "pay" if kind is True else cast(Kind, kind), ordered=True)
    return None


def meaning_of(segments: Sequence[Words]) -> Meaning | None:
    """The last part decides, and the parts before it say what it is about. None when it is not recognised."""
    if not segments:
        return None
    *earlier, last = segments
    around = next((noun for words in reversed(earlier) if (noun := _noun(words))), None)
    own = _noun(last)
    if (word := among((last[0], last[-1]), "reading")) and not (_verb(last[:1]) or "and" in last):
        return Meaning(word, matter="reading")
    if verb := _verb(last):
        undone = verb.kind in ("cancel", "delete") and (own or around or verb).matter in ("basket", "draft", "consent")
        return (own or around) if undone else verb
    if word := among(last, "finishing"):
        return _finished(word, own or around)
    if own and own.matter:
        return Meaning("checkout", "pay") if own.matter == "basket" and "checkout" in last else own
    if word := among(last, "parts"):
        return _part(word, own, around)
    if word := among(last, "altering"):
        return _altered(word, own or around)
    return own or _inside(earlier, around)


def _finished(word: str, noun: Meaning | None) -> Meaning:
    if noun and (
        noun.matter in ("consent", "signin", "search", "telemetry") or (noun.matter, word) == ("step", "submit")
    ):
        return noun
    kind: Kind = "pay" if noun and noun.matter == "basket" else (noun and noun.kind) or "send"
    return Meaning(word, kind, ordered=True)


def _part(word: str, own: Meaning | None, around: Meaning | None) -> Meaning | None:
    """ "/checkout/contact" is a step, "/account/address" a change and "/contact" a message."""
    named = own if own and own.word != word.removesuffix("s") else None
    whole = named or around
    if whole is None:
        return own
    if whole.matter or whole.word == "checkout":
        return Meaning(word, matter=whole.matter or "step")
    return whole if whole.kind == "change" else None


def _altered(word: str, noun: Meaning | None) -> Meaning | None:
    if noun is None or noun.matter:
        return noun
    if noun.word == "checkout" and word != "process":
        return Meaning(noun.word, matter="step")
    if word in ("remove", "close"):
        return Meaning(noun.word, "delete", ordered=True)
    changed = word in ("update", "edit", "change", "modify", "move", "set")
    return Meaning(noun.word, "change" if changed else noun.kind, ordered=True)


def _inside(earlier: Sequence[Words], around: Meaning | None) -> Meaning | None:
    """An unknown last part, as in "/cart/items" or "/delete/photo", is read by what it is in."""
    if around and around.matter:
        return around
    verb = _verb(earlier[-1]) if earlier else None
    return verb if verb and verb.kind in ("cancel", "delete") else None
