"""Digests of a row's answers that stay the same when its file is saved by another program or as CSV."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from browser.routines.values import number_readings
from policies.amounts import amounts_in
from policies.dates import certain_day, read_clock

WORDS = {"true": "yes", "false": "no"}
PHONE = re.compile(r"'?[+(]*(?:\d[ ().-]{0,2}){7,}")
LONGEST_FIGURE = 30


def answers_of(values: Mapping[str, str]) -> dict[str, str]:
    """The digest of each value, by the digest of its input's name."""
    return {name_digest(name): _value_digest(value) for name, value in values.items()}


@lru_cache(maxsize=1024)
def name_digest(name: str) -> str:
    return digest(plain(name))[:6]


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def bare(text: str) -> str:
    """A copy saved by a spreadsheet program may have lost its leading zeros, and is still the same row."""
    return re.sub(r"^'?0+(?=\d+$)", "", plain(text))


def digest(*parts: str) -> str:
    return hashlib.sha256("\x1f".join(parts).encode(errors="replace")).hexdigest()[:32]


@lru_cache(maxsize=1 << 14)
def _value_digest(value: str) -> str:
    is_a_figure = len(value) <= LONGEST_FIGURE and "@" not in value and re.search(r"\d", value)
    text = _figure(value) if is_a_figure else plain(value)
    return digest(WORDS.get(text, text))[:14]


def _figure(text: str) -> str:
    """One spelling for a time, a day, a number or a phone number, where it can mean only one."""
    if ":" in text and (clock := read_clock(re.sub(r"(?<=\d:\d\d):00", "", text))):
        return clock.isoformat()
    if day := certain_day(text):
        return day.isoformat()
    is_a_sum = any(amount.shown == text for amount in amounts_in(text))
    numbers = set(number_readings(re.sub(r"^\D+|\D+$", "", text) if is_a_sum else text.rstrip(" %")).values())
    if len(numbers) == 1:
        return f"{Decimal(numbers.pop()).normalize():f}"
    return re.sub(r"\D", "", text).lstrip("0") if PHONE.fullmatch(text) else plain(text)
