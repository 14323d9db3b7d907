"""What Excel's number formats make of a value, where that differs in more than looks: 007, 33.33, 15%, 18:30."""

import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from desktop.sheets.cells import Number, Scaled
from policies.amounts import amounts_in

TOKEN = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)]")
HOLDS = {"<=": operator.le, ">=": operator.ge, "<>": operator.ne, "<": operator.lt, ">": operator.gt, "=": operator.eq}
CALENDAR = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)]", re.IGNORECASE)
DIGITS = ("0", "#", "?")
DATE_PARTS = {
    "yy": "%y",
    "yyyy": "%Y",
    "m": "%m",
    "mm": "%m",
    "mmm": "%b",
    "mmmm": "%B",
    "ddd": "%a",
    "dddd": "%A",
}


@lru_cache(maxsize=1 << 16)
def shown(stored: str, number_format: str, epoch: datetime) -> str:
    """Whole dates come in ISO 8601, times on the 24-hour clock, and sums with no currency or grouping."""
    number = Decimal(stored) if stored.isdecimal() else Decimal(f"{float(stored):.15g}")
    tokens = _section(number, number_format)
    if any(map(CALENDAR.fullmatch, tokens)):
        return _moment(number, tokens, epoch)
    if not any(token in DIGITS for token in tokens):
        words = "".join(map(_literal, tokens)).strip()
        in_place_of_it = not tokens or (words.isalnum() and not {"general", "@"} & set(map(str.lower, tokens)))
        return words if in_place_of_it else Number(f"{number:f}")
    return _digits(number, tokens)


def rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400))


def _section(number: Decimal, number_format: str) -> list[str]:
    """A format has parts for positive, negative and zero, or for conditions of its own."""
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(number_format or "General"):
        sections.append([]) if token == ";" else sections[-1].append(token)
    conditions = [next(filter(None, map(CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        holding = (not found or HOLDS[found[1]](number, Decimal(found[2])) for found in conditions)
        return next((section for section, holds in zip(sections, holding, strict=True) if holds), ["General"])
    place = 1 if number < 0 else 2 if number == 0 else 0
    return sections[place if place < len(sections) else 0]


def _literal(token: str) -> str:
    return {'"': token[1:-1], "\\": token[1:], "[": "", "_": "", "*": ""}.get(token[0], token)


def _digits(number: Decimal, tokens: list[str]) -> str:
    slots = [place for place, token in enumerate(tokens) if token in DIGITS]
    body, end = tokens[slots[0] : slots[-1] + 1], tokens[slots[-1] + 1 :]
    if ("?" in body and "/" in body) or {"e+", "e-"} & set(map(str.lower, body)):
        return Number(f"{number:f}")
    if not number and "0" not in body:
        return Number("0")
    if end[:1] == [","]:
        return Scaled(f"{number:f}")
    if "%" in tokens:
        return Number(f"{_to_its_places(number * 100, tokens).normalize():f}%")
    if body.count(".") < 2 and _is_a_sum(number, tokens[: slots[0]], body):
        return Number(f"{_to_its_places(number, tokens):f}")
    digits, filled = list(f"{rounded(abs(number), 0):f}"), []
    for place, token in reversed(list(enumerate(tokens))):
        if token not in DIGITS:
            filled.append(_literal(token))
        elif digits:
            filled.append("".join(digits) if place == slots[0] else digits.pop())
        elif token == "0":
            filled.append("0")
    return "-" * (number < 0) + "".join(reversed(filled)).strip()


def _is_a_sum(number: Decimal, start: list[str], body: list[str]) -> bool:
    """Rather than a code, such as a phone number, whose zeros and signs are part of it."""
    mask, before = "".join(map(_literal, body)), "".join(map(_literal, start)).strip()
    if not re.fullmatch(r"[0#?,]*(?:\.[0#?]*)?|#+(?:\s###)*\s##0(?:\.[0#]*)?", mask) or "\\." in body:
        return False
    if "." in (*start, *body) or "," in body or number < 0:
        return True
    return not re.match("0[0#]", mask) and (not before or bool(amounts_in(f"{before}1")))


def _to_its_places(number: Decimal, tokens: list[str]) -> Decimal:
    decimals = [token for token in tokens[tokens.index(".") :] if token in DIGITS] if "." in tokens else []
    exact = rounded(number, len(decimals))
    return rounded(exact, max(decimals.count("0"), -int(exact.normalize().as_tuple().exponent)))


def _moment(days: Decimal, tokens: list[str], epoch: datetime) -> str:
    codes = [token.lower() for token in tokens if CALENDAR.fullmatch(token)]
    letters = "".join(code.strip("[")[0] for code in codes)
    seconds = int(rounded(days * 86_400, 0))
    if not 0 <= days < 2_900_000:
        return "####"
    if letters == "ms":
        return f"{seconds // 60 if '[' in codes[0] else seconds // 60 % 60:02}:{seconds % 60:02}"
    hours = seconds // 3600 if "[" in codes[0] else seconds // 3600 % 24
    clock = f"{hours:02}:{seconds // 60 % 60:02}" + (f":{seconds % 60:02}" if "s" in letters and seconds % 60 else "")
    has_time = "h" in letters or "s" in letters
    if has_time and not {"y", "d"} & set(letters):
        return clock
    day = epoch + timedelta(seconds=seconds)
    if has_time or {"d", "dd"} & set(codes):
        return f"{day.date()} {clock}" if has_time and clock != "00:00" else f"{day.date()}"
    parts = (DATE_PARTS.get(token.lower()) for token in tokens)
    return "".join(f"{day:{part}}" if part else _literal(token) for part, token in zip(parts, tokens, strict=True))
