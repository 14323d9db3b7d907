"""What a programmer's name for a request means: "/bookings/7/cancel", "createOrder", "cart.add"."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, cast

from policies.deal import Kind
from policies.words.vocabulary import fold

Words = list[str]
ID = re.compile(r"\d+|(?=.*\d)[0-9a-fA-F-]{6,}|[a-z]{1,4}_\w*\d\w*|(?=.*\d)(?=.*[A-Z])[\w-]{5,}|(?=.*\d)\w{16,}")


class Meaning(NamedTuple):
    """Either a commit of some kind, or a harmless matter such as "basket" or "reading"."""

    word: str = ""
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
    joined = "-" + "-".join(re.findall(r"[a-z]+", fold(name[:200]))) + "-"
    for compound in listed("compounds"):
        joined = joined.replace(f"-{compound}-", f"-{compound.replace('-', '')}-")
    return [part for word in joined.split("-") if word and word not in listed("filler") for part in _unglue(word)]


def segments_of(path: str) -> list[Words]:
    """The words of each part of a path, without its ids."""
    return [words for part in path.split("/") if not ID.fullmatch(part) and (words := words_of(part))]


def among(words: Iterable[str], name: str) -> str | None:
    return next((word for word in words if {word, word.removesuffix("s")} & listed(name)), None)


def thing_in(words: Words) -> Meaning | None:
    """The last noun to which writing is a commit."""
    found = _find(reversed(words), "things")
    return Meaning(found[0], cast(Kind, found[1])) if found else None


def meaning_of(segments: Sequence[Words]) -> Meaning:
    """The last part decides, and the parts before it say what it is about."""
    last, whole = segments[-1] if segments else [], [word for words in segments for word in words]
    thing, about = thing_in(last), thing_in(whole)
    # Whatever is inside a basket or a draft can be taken back. Other matters speak only for their own part.
    searches = (word, "search") if (word := among(whole, "searching")) else None
    matter = _find(last, "harmless") or searches or (None if thing else _find(whole, "holders"))
    verb = _find(last, "verbs") or _find(whole, "undoing")
    if (word := among(last[:1] + last[-1:], "reading")) and not (_find(last[:1], "verbs") or "and" in last):
        return Meaning(word, matter="reading")
    if (holder := _find(whole, "holders")) and not about and not among(last, "finishing"):
        verb, matter = (verb if verb and verb[1] == "pay" else None), holder
    if verb:
        return Meaning(verb[0], cast(Kind, verb[1]), ordered=True)
    if (word := among(last, "finishing")) and not (matter and matter[1] in ("consent", "signin", "search")):
        return Meaning(word, about.kind if about else "pay" if holder else "send", ordered=True)
    if matter and (not thing or thing.kind not in ("pay", "book") or matter[1] in ("search", "draft")):
        return Meaning(matter[0], matter=matter[1])
    if about and among(last, "altering"):
        return about._replace(kind="delete", ordered=True) if among(last, "removing") else about
    return thing or Meaning()


def _find(words: Iterable[str], name: str) -> tuple[str, str] | None:
    """ "books" and "replies" are no verbs, so only nouns are looked up in the plural too."""
    table, endings = _table(name), ("",) if name in ("verbs", "undoing") else ("", "s", "es")
    forms = (word.removesuffix(ending) for word in words for ending in endings)
    table = table | _table("undoing") if name == "verbs" else table
    return next(((form, table[form]) for form in forms if form in table), None)


def _unglue(word: str) -> Words:
    """ "placeorder" is two words."""
    cuts = () if _is_known(word) else range(3, len(word) - 2)
    return next(([word[:cut], word[cut:]] for cut in cuts if _is_known(word[:cut]) and _is_known(word[cut:])), [word])


@cache
def _known() -> frozenset[str]:
    tables = (_table(name) for name in ("verbs", "undoing", "things", "holders", "harmless"))
    return frozenset().union(*tables, *map(listed, ("reading", "finishing", "altering")))


def _is_known(word: str) -> bool:
    return word in _known() or word.removesuffix("s") in _known()
