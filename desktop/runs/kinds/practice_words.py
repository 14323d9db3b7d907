"""The practice errand's site and routine, in the person's language and money."""

import re
import tomllib
from datetime import date
from importlib.resources import files

from babel.dates import format_date
from babel.numbers import format_currency

FOLDER = files("assets") / "practice"


class Wording:
    """English, unless `language` is some kind of Portuguese."""

    def __init__(self, language: str = "en") -> None:
        portuguese = language.startswith("pt")
        self._locale, self._currency = ("pt_BR", "BRL") if portuguese else ("en_IE", "EUR")
        self._phrases: dict[str, str] = tomllib.loads(_read("pt_BR.toml")) if portuguese else {}

    def say(self, english: str) -> str:
        if not self._phrases:
            return english
        known = "|".join(map(re.escape, sorted(self._phrases, key=len, reverse=True)))
        return re.sub(known, lambda phrase: self._phrases[phrase[0]], english)

    def file(self, name: str) -> str:
        return self.say(_read(name))

    def money(self, amount: float) -> str:
        return format_currency(amount, self._currency, locale=self._locale)

    def day(self, day: date) -> str:
        return format_date(day, "full", self._locale)


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")
