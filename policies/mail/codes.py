"""Finds the one-time code in a mail's words."""

import re
from typing import NamedTuple

from policies.amounts import amounts_in
from policies.dates import dates_in
from policies.secrets import MASK

_FIGURES = r"\d{3,4}[ \u00a0-]\d{3,4}|\d(?: \d){3,7}|\d{4,10}"
_LETTERS = r"[A-Z0-9]{3,5}-[A-Z0-9]{3,5}|[A-Z0-9]{5,10}|(?=[a-z]*\d)(?=\d*[a-z])[a-z0-9]{6,10}"
_LIKE_A_CODE = re.compile(rf"(?<![\w@/+#])(?<!\d[ .,:-])(?:{_FIGURES}|{_LETTERS})(?![\w@/]|[ .,:-]\d)")
_NOT_THAT_CODE = r"(?<!zip )(?<!postal )(?<!post)(?<!promo )"
_NAMES = rf"{_NOT_THAT_CODE}(?:code|c[oó]digo|codice|kod)(?! postal)|\b(?:otp|pin|token|senha)\b"
_NAMED_BEFORE = re.compile(rf"(?:{_NAMES})(?P<between>[^\d.]{{0,80}})\Z", re.IGNORECASE)
_NAMED_AFTER = re.compile(rf" (?:is|as|é|es|est|ist|è|como)\b[^\d.\n]{{0,40}}(?:{_NAMES})", re.IGNORECASE)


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
        if each.named or even_unlikely:
            text = text[: each.start] + MASK + text[each.end :]
    return text


def _candidates(text: str) -> list[Found]:
    facts = [*(amount.shown for amount in amounts_in(text)), *(day[0] for day in dates_in(text))]
    taken = [match.span() for fact in {*facts} for match in re.finditer(re.escape(fact), text)]
    found = []
    for match in _LIKE_A_CODE.finditer(text):
        start, end = match.span()
        before, after = text[max(0, start - 100) : start], text[end : end + 100]
        alone = not (before.rpartition("\n")[2].strip() or after.partition("\n")[0].strip())
        ahead = _NAMED_BEFORE.search(before)
        named = bool(ahead or _NAMED_AFTER.match(after))
        if re.fullmatch(r"\D+|20\d\d", match[0]):
            # A word in capitals, or a year, is a code only where nothing else is meant.
            named = bool(ahead and re.search(r"(:|\bis)\s*\Z", ahead["between"]))
            if not named and not (alone and match[0].isdecimal()):
                continue
        if not any(first <= start and end <= last for first, last in taken):
            code = re.sub(r"[ \u00a0-]", "", match[0]) if re.fullmatch(_FIGURES, match[0]) else match[0]
            found.append(Found(start, end, code, named, alone))
    return found
