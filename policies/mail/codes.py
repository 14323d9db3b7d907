"""Finds the one-time code in a mail's words."""

import re
from typing import NamedTuple

from policies.amounts import amounts_in
from policies.dates import dates_in
from policies.secrets import MASK

_FIGURES = r"\d{3,4}[ \u00a0-]\d{3,4}|\d(?: \d){3,7}|\d{4,10}"
_LETTERS = r"[A-Z0-9]{3,5}-[A-Z0-9]{3,5}|[A-Z0-9]{5,10}|(?=[a-z]*\d)(?=\d*[a-z])[a-z0-9]{6,10}"
_LIKE_A_CODE = re.compile(rf"(?<![\w@/+#])(?<!\d[ .,:-])(?:{_FIGURES}|{_LETTERS})(?![\w@/]|[.,:-]\d|(?<!\d{{6}}) \d)")
_NOT_THAT_CODE = r"(?<!zip )(?<!postal )(?<!post)(?<!promo )"
_NAMES = rf"{_NOT_THAT_CODE}(?:code|c[oó]digo|codice|kod)(?! postal)|\b(?:otp|pin|token|senha|password)\b"
_NAMED_BEFORE = re.compile(rf"(?:{_NAMES})(?P<between>[^\d.]{{0,80}})\Z", re.IGNORECASE)
_NAMED_AFTER = re.compile(rf" (?:is|as|é|es|est|ist|è|como)\b[^\d.\n]{{0,40}}(?:{_NAMES})", re.IGNORECASE)
_TO_BE_USED = re.compile(r"\b(?:use|enter|type|digite|insira)\s+\Z", re.IGNORECASE)
_AFTER_ITS_NAME = re.compile(
    rf"((?:{_NAMES})(?: is| é| lautet)?\s*:\s*|(?:{_NAMES}) is )(?![a-z]+\b(?!-))([\w-]{{4,}})", re.IGNORECASE
)
_WITH_A_FIGURE = re.compile(r"\d(?:[\s-]?\d){3,}|(?<![\w@.])(?=[\w-]*\d)[\w-]{5,}(?![\w@])")


class Found(NamedTuple):
    start: int
    end: int
    code: str
    named: bool
    """The words beside it call it a code."""
    alone: bool
    """It has a line to itself."""


def the_code(text: str) -> str | None:
    """None if there is none, or if several could be it."""
    found = _candidates(text)
    best = max(((each.named, each.alone) for each in found), default=(False, False))
    codes = {each.code for each in found if (each.named, each.alone) == best}
    return codes.pop() if len(codes) == 1 and any(best) else None


def without_codes(text: str, even_unlikely: bool) -> str:
    """Without `even_unlikely`, an order's or a member's number stays."""
    for each in reversed(_candidates(text)):
        if each.named or each.alone or even_unlikely:
            text = text[: each.start] + MASK + text[each.end :]
    text = _AFTER_ITS_NAME.sub(rf"\1{MASK}", text)
    facts = _facts(text)

    def unless_a_fact(found: re.Match[str]) -> str:
        in_a_fact = any(first < found.end() and found.start() < last for first, last in facts)
        return found[0] if in_a_fact or re.fullmatch(r"20\d\d", found[0]) else MASK

    return _WITH_A_FIGURE.sub(unless_a_fact, text) if even_unlikely else text


def _facts(text: str) -> list[tuple[int, int]]:
    """Where its amounts and its dates stand."""
    facts = {*(amount.shown for amount in amounts_in(text)), *(day[0] for day in dates_in(text))}
    return [match.span() for fact in facts for match in re.finditer(re.escape(fact), text)]


def _candidates(text: str) -> list[Found]:
    taken, found = _facts(text), []
    for match in _LIKE_A_CODE.finditer(text):
        start, end = match.span()
        before, after = text[max(0, start - 100) : start], text[end : end + 100]
        alone = not (before.rpartition("\n")[2].strip() or after.partition("\n")[0].strip())
        ahead = _NAMED_BEFORE.search(before)
        named = bool(ahead or _NAMED_AFTER.match(after) or _TO_BE_USED.search(before))
        if re.fullmatch(r"\D+|20\d\d", match[0]):
            # A word in capitals, or a year, is a code only where nothing else is meant.
            named = bool(ahead and re.search(r"(:|\bis)\s*\Z", ahead["between"]))
            if not named and not (alone and match[0].isdecimal()):
                continue
        if not any(first <= start and end <= last for first, last in taken):
            code = re.sub(r"[ \u00a0-]", "", match[0]) if re.fullmatch(_FIGURES, match[0]) else match[0]
            found.append(Found(start, end, code, named, alone))
    return found
