"""Whether an address is made to be mistaken for a site that the person knows."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from policies.fence import host_of, site_of

# Plain letters that pass for one another in an address bar.
ALIKE = (("rn", "m"), ("vv", "w"), ("cl", "d"), ("0", "o"), ("1", "l"), ("i", "l"), ("5", "s"), ("-", ""))
SHORTEST_FOR_TYPOS = 5


def resembled(url: str, known: Iterable[str]) -> str | None:
    """The known site that this address imitates, or None."""
    host, site = host_of(url), site_of(url)
    sites = sorted(name for name in set(known) if "." in name and not name[-1].isdigit())
    return None if site in sites else next((name for name in sites if _imitates(host, site, name)), None)


def spelled(site: str) -> str:
    """The site in its own alphabet, which punycode hides."""
    try:
        return ".".join(
            part[4:].encode().decode("punycode") if part[:4] == "xn--" else part for part in site.split(".")
        )
    except UnicodeError:
        return site


def _imitates(host: str, site: str, known: str) -> bool:
    name, real = (_skeleton(spelled(whole).partition(".")[0]) for whole in (site, known))
    if name == real or f".{known}." in f".{host}":
        return True
    pieces = map(_skeleton, re.split(r"[.-]", spelled(host)))
    if len(real) >= 4 and real in pieces:
        return True
    return len(real) >= SHORTEST_FOR_TYPOS and _one_slip_apart(name, real)


def _skeleton(name: str) -> str:
    letters = (letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    plain = "".join(map(_latin, letters)).lower()
    for seen, meant in ALIKE:
        plain = plain.replace(seen, meant)
    return plain


def _latin(letter: str) -> str:
    if letter.isascii():
        return letter
    # Its tables take a tenth of a second to load, and most runs never need them.
    from confusable_homoglyphs import confusables

    found = confusables.is_confusable(letter, greedy=True) or []
    return next((str(twin["c"]) for entry in found for twin in entry["homoglyphs"] if twin["c"].isascii()), letter)


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter added, dropped, changed or moved."""
    same = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return max(len(one), len(other)) - same == 1
