"""Sentences about schedules and grants, in the person's language and locale."""

from datetime import date, datetime, time

from babel import localedata
from babel.dates import format_skeleton, get_timezone_location
from PySide6.QtCore import QDate, QLocale, QTime

from desktop.language.formats import Formats
from desktop.ui.kit import sentences, wording
from policies.deal import Money


class LocalFormats(Formats):
    def tr(self, text: str) -> str:
        return wording.tr(text)

    def retold(self, text: str) -> str:
        return sentences.retold(text)

    def money(self, money: Money) -> str:
        return wording.money(money.value, money.currency)

    def weekday(self, day: int) -> str:
        return QLocale().dayName(day + 1)

    def clock(self, at: time) -> str:
        return QLocale().toString(QTime(at.hour, at.minute), clock_pattern())

    def day(self, day: date) -> str:
        return QLocale().toString(QDate(day.year, day.month, day.day), day_pattern())

    def moment(self, when: datetime) -> str:
        local = when.astimezone()
        return f"{self.day(local.date())}, {self.clock(local.time())}"

    def month(self, day: date) -> str:
        return format_skeleton("yMMMM", day, locale=_language())

    def city(self, zone: str) -> str:
        return get_timezone_location(zone, _language(), return_city=True)


def _language() -> str:
    """Babel does not know every locale that Qt does."""
    return QLocale().name() if localedata.exists(QLocale().name()) else "en"


def clock_pattern() -> str:
    return QLocale().timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")


def day_pattern() -> str:
    """The month is spelled, since 03/04 is March to some and April to others."""
    return QLocale().dateFormat(QLocale.FormatType.LongFormat).replace("dddd", "ddd").replace("MMMM", "MMM")


FORMATS = LocalFormats()
