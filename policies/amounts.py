"""Reads sums of money in any common spelling: R$ 1.234,50; 1 234,50 €; $1,234.50; CHF 1'234.–; 1,234円."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from policies.deal import Money

_SIGNS = {
    "€": "EUR", "£": "GBP", "R$": "BRL", "US$": "USD", "U$S": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD",
    "AU$": "AUD", "NZ$": "NZD", "HK$": "HKD", "S$": "SGD", "MX$": "MXN", "NT$": "TWD", "₹": "INR", "₩": "KRW",
    "₽": "RUB", "₺": "TRY", "₪": "ILS", "₴": "UAH", "₫": "VND", "฿": "THB", "₱": "PHP", "₦": "NGN", "円": "JPY",
    "元": "CNY", "원": "KRW", "$": "$", "¥": "¥", "￥": "¥", "＄": "$", "S/": "PEN", "د.إ": "AED", "ر.س": "SAR",
}  # fmt: skip
_NAMES = {
    "euro": "EUR", "euros": "EUR", "eur": "EUR", "usd": "USD", "gbp": "GBP", "brl": "BRL", "chf": "CHF", "fr": "CHF",
    "dollar": "$", "dollars": "$", "pounds": "GBP", "reais": "BRL", "pesos": "$", "zł": "PLN", "kč": "CZK",
    "lei": "RON", "kr": "kr", "rs": "Rs", "rp": "IDR", "руб": "RUB", "грн": "UAH", "лв": "BGN",
}  # fmt: skip
_CAPITALS = {"Ft": "HUF", "TL": "TRY", "RM": "MYR"}
# Codes that are also words, such as ALL and TOP, are left out.
_CODES = (
    "AED|ARS|AUD|BGN|BHD|CAD|CLP|CNY|COP|CZK|DKK|EGP|HKD|HUF|IDR|ILS|INR|ISK|JOD|JPY|KES|KRW|KWD|MAD|MXN|MYR|NGN|NOK|"
    "NZD|OMR|PEN|PHP|PKR|PLN|QAR|RON|RSD|RUB|SAR|SEK|SGD|THB|TND|TRY|TWD|UAH|UYU|VND|ZAR|USD|EUR|GBP|BRL|CHF"
)
_THREE_DECIMALS = frozenset({"BHD", "JOD", "KWD", "OMR", "TND"})

_SIGN = "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))
_WORD = rf"(?<![^\W\d])(?:{_CODES}|{'|'.join(_CAPITALS)}|(?i:{'|'.join(_NAMES)}))(?![^\W\d])"
_NUMBER = (
    r"(?:\d{1,3}(?:(?:,\d\d)+,\d{3}|(?:[,٬]\d{3})+|(?:\.\d{3})+|"
    r"(?:['’]\d{3})+|(?:[ \xa0\u202f\u2009]\d{3})+)(?!\d)|\d+)"
    r"(?:[.,٫]\d{1,3}(?!\d)|[.,:][-–—]{1,2})?"
)
_GAP = r"[ \xa0\u202f\u2009\u200e\u200f]{0,2}"
_BEFORE = (
    rf"(?:(?P<code>{_CODES}){_GAP}(?=[$¥]))?(?P<before>{_SIGN}|{_WORD})\.?(?<![$€£]\.){_GAP}(?P<first>{_NUMBER}|\.\d\d)"
)
_AFTER = rf"(?<![\d.,])(?P<last>{_NUMBER}){_GAP}(?P<after>{_SIGN}|{_WORD})"
# In "2 €15.00" the sign belongs to the 15, and in "12€50" to both.
_AMOUNT = re.compile(
    rf"(?:{_BEFORE}|{_AFTER}(?:(?<=\d€)(?P<cents>\d\d)(?![\d.,])|(?!\d|{_GAP}\d+[.,]\d\d(?!\d|{_GAP}(?:{_SIGN}|{_WORD})))))"
    rf"(?:(?<![A-Za-z]){_GAP}(?P<suffix>{_CODES})\b(?!{_GAP}\$?\d))?"
)


class Amount(NamedTuple):
    shown: str
    money: Money
    start: int
    end: int


def amounts_in(text: str) -> list[Amount]:
    """Every sum that has a currency beside it, in order."""
    return [Amount(match[0], _money(match), *match.span()) for match in _AMOUNT.finditer(text)]


def _money(match: re.Match[str]) -> Money:
    mark = match["before"] or match["after"]
    currency = _SIGNS.get(mark) or _CAPITALS.get(mark) or _NAMES.get(mark.lower()) or mark
    currency = match["code"] or match["suffix"] or currency
    number = f"{match['last']},{match['cents']}" if match["cents"] else match["first"] or match["last"]
    return Money(value=_value(number, currency), currency=currency)


def _value(number: str, currency: str) -> Decimal:
    """Three digits after the only mark are thousands: in doubt, the larger reading keeps a limit safe."""
    plain = "".join(str(unicodedata.digit(sign)) if sign.isdigit() else sign for sign in number)
    groups = re.findall(r"\d+", plain)
    marks = re.findall(r"\D(?=\d)", plain)
    if not marks:
        return Decimal(groups[0])
    unlike_thousands = len(groups[-1]) < 3 or len(set(marks)) > 1 or groups[0] == "0" or len(groups[0]) > 3
    if marks[-1] in ".,٫" and (unlike_thousands or (currency in _THREE_DECIMALS and marks[-1] == ".")):
        return Decimal(f"{''.join(groups[:-1]) or 0}.{groups[-1]}")
    return Decimal("".join(groups))
