"""Words, dates and money in the person's language, for the window and the terminal."""

from datetime import date, datetime, time
from typing import TYPE_CHECKING

from babel import Locale, dates, localedata, numbers

from desktop.language.catalogues import catalogue
from policies.messages import PLACEHOLDER, TERMINAL_ONLY, Amount, Message, Value, in_english

if TYPE_CHECKING:
    from policies.deal import Money


class Formats:
    """Until it is told to `speak`, it writes the plain English of the JSON."""

    def __init__(self) -> None:
        self._catalogue, self._locale, self.plain = catalogue("en"), "en", True
        self._in_window = False

    def speak(self, language: str, locale: str = "", in_window: bool = False) -> None:
        """`locale` is for dates and money. By default, and if Babel does not know it, it is the language's own."""
        self._catalogue, self.plain, self._in_window = catalogue(language), False, in_window
        self._locale = locale if locale and localedata.exists(locale) else language

    def tr(self, text: str) -> str:
        """For words that are shown at once. Give it a literal, and fill in values with `.format(name=…)`."""
        translation = self._catalogue.gettext(text) if text else text
        return translation if placeholders(translation) == placeholders(text) else text

    def translated(self, text: str) -> str:
        """A message in the person's language. Any other text, such as a page's, stays as it is."""
        if not isinstance(text, Message) or not text:
            return text
        if self._in_window and text.id == TERMINAL_ONLY:
            return ""
        if text.plural_id:
            pattern = self._catalogue.ngettext(text.id, text.plural_id, int(str(text.values["count"])))
        else:
            pattern = self._catalogue.gettext(text.id)
        # A translation may leave out the count, as in "once", but nothing else.
        fits = set(text.values) - {"count"} <= placeholders(pattern) <= set(text.values)
        return text.filled(pattern, self._spelled) if fits else text

    def money(self, money: "Money | Amount") -> str:
        if self.plain:
            return in_english(Amount(money.value, money.currency))
        return numbers.format_currency(money.value, money.currency, locale=self._locale, currency_digits=False)

    def weekday(self, day: int) -> str:
        return str(dates.get_day_names(locale=self._locale)[day])

    def clock(self, at: time) -> str:
        return dates.format_time(at, "HH:mm" if self.plain else "short", locale=self._locale)

    def day(self, day: date, weekday: bool = True) -> str:
        """The month is spelled, since 03/04 is March to some and April to others."""
        full = "EEE d MMM y" if self.plain else Locale.parse(self._locale).date_formats["full"].pattern
        pattern = full.replace("EEEE", "EEE" if weekday else "").replace("MMMM", "MMM").strip(", ")
        return dates.format_date(day, pattern, locale=self._locale)

    def moment(self, when: datetime) -> str:
        local = when.astimezone()
        return f"{self.day(local.date())}, {self.clock(local.time())}"

    def month(self, day: date) -> str:
        return dates.format_skeleton("yMMMM", day, locale=self._locale)

    def city(self, zone: str) -> str:
        return dates.get_timezone_location(zone, self._locale, return_city=True)

    def _spelled(self, value: Value) -> str:
        match value:
            case str():
                return self.translated(value)
            case Amount():
                return self.money(value)
            case datetime() if not self.plain:
                return f"{self._spelled(value.date())}, {self.clock(value.time())}"
            case date() if not self.plain:
                return dates.format_date(value, "long", locale=self._locale)
        return in_english(value)


def placeholders(text: str) -> set[str]:
    """A stray brace counts as one, so that a translation which has it fits nothing."""
    return {*PLACEHOLDER.findall(text), *(set(PLACEHOLDER.sub("", text)) & {"{", "}"})}


FORMATS = Formats()
"""The person's. The window and the terminal set its language as they start."""
tr, translated = FORMATS.tr, FORMATS.translated
