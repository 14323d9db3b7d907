"""Words, dates and money in the person's language and locale."""

from datetime import UTC, datetime
from decimal import Decimal

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTime

CONTEXT = "Handrail"


def tr(text: str) -> str:
    """Give it a literal, and fill in values afterwards with `.format(name=…)`."""
    return QCoreApplication.translate(CONTEXT, text)


def money(value: Decimal | float, currency: str) -> str:
    """`currency` is an ISO code or a symbol."""
    locale = QLocale()
    if currency == locale.currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode):
        currency = locale.currencySymbol()
    symbol = {"USD": "US$", "EUR": "€", "GBP": "£", "BRL": "R$"}.get(currency, currency)
    return locale.toCurrencyString(float(value), symbol, 2)


def dollars(value: float) -> str:
    """What the model cost. A part of a cent is not shown as free."""
    if 0 < value < 0.005:
        return tr("under {amount}").format(amount=money(0.01, "USD"))
    return money(value, "USD")


def moment(when: datetime, relative: bool = True) -> str:
    """In local time. A time with no zone is UTC, as SQLite gives it back."""
    local = (when if when.tzinfo else when.replace(tzinfo=UTC)).astimezone()
    day = QDate(local.year, local.month, local.day)
    time = QLocale().toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)
    near = {-1: tr("Yesterday"), 0: tr("Today"), 1: tr("Tomorrow")} if relative else {}
    date = near.get(QDate.currentDate().daysTo(day)) or spelled_day(day, month="MMM")
    return f"{date}, {time}"


def spelled_day(day: QDate, month: str = "MMMM") -> str:
    """With no weekday. `month` is Qt's pattern for it."""
    pattern = QLocale().dateFormat(QLocale.FormatType.LongFormat)
    return QLocale().toString(day, pattern.replace("dddd", "").replace("MMMM", month).strip(", "))
