"""Sums and times as the window shows them."""

from datetime import UTC, date, datetime
from decimal import Decimal

from desktop.language.formats import FORMATS, tr
from policies.messages import Amount


def money(value: Decimal | float, currency: str) -> str:
    """`currency` is an ISO code or a symbol."""
    return FORMATS.money(Amount(Decimal(value), currency))


def dollars(value: float) -> str:
    """What the model cost. A part of a cent is not shown as free."""
    if 0 < value < 0.005:
        return tr("under {amount}").format(amount=money(0.01, "USD"))
    return money(value, "USD")


def moment(when: datetime, relative: bool = True) -> str:
    """In local time. A time with no zone is UTC, as SQLite gives it back."""
    local = (when if when.tzinfo else when.replace(tzinfo=UTC)).astimezone()
    near = {-1: tr("Yesterday"), 0: tr("Today"), 1: tr("Tomorrow")} if relative else {}
    day = near.get((local.date() - date.today()).days) or FORMATS.day(local.date(), weekday=False)
    return f"{day}, {FORMATS.clock(local.time())}"
