"""What Claude has cost, by calendar month in the person's time zone."""

from collections import Counter
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

from sqlmodel import col, func, select

from browser.protocol.errand import Errand
from desktop.language.formats import Formats
from desktop.store.settings import Settings
from desktop.store.store import Store
from desktop.store.tables import RunRow, SpendRow
from policies.budget import UNATTENDED_CAP_USD
from policies.deal import Money


class Item(NamedTuple):
    """The runs of one errand, taken together."""

    task: str | None
    """None for runs that have been deleted."""
    runs: int
    usd: float


class Month(NamedTuple):
    first_day: date
    usd: float
    items: list[Item]
    """Dearest first."""


def cap_on(settings: Settings, unattended: bool) -> float | None:
    """The person's own cap covers everything. Without one, what starts by itself has the usual cap."""
    return settings.monthly_cap_usd or (UNATTENDED_CAP_USD if unattended and settings.cap_unattended else None)


def cap_reached(store: Store, now: datetime, unattended: bool = False) -> bool:
    settings, first = store.settings(), _midnight(now.date().replace(day=1), now)
    cap = cap_on(settings, unattended)
    return cap is not None and store.spent_since(first, only_unattended=settings.monthly_cap_usd is None) >= cap


def unattended_words(settings: Settings, formats: Formats) -> str:
    if (cap := cap_on(settings, unattended=True)) is None:
        return formats.tr("There is no monthly limit on what Claude may cost. You can set one in Settings.")
    words = formats.tr("What starts by itself may spend {limit} a month on Claude. Settings can change that limit.")
    return words.format(limit=formats.money(Money(value=Decimal(f"{cap:.2f}"), currency="USD")))


def months(store: Store, now: datetime, count: int = 12) -> list[Month]:
    """This month, and then those of the last `count` in which something was spent, newest first."""
    firsts = [now.date().replace(day=1)]
    while len(firsts) < count:
        firsts.append((firsts[-1] - timedelta(days=1)).replace(day=1))
    this, *earlier = (_month(store, first, now) for first in firsts)
    return [this, *(month for month in earlier if month.items)]


def _month(store: Store, first: date, now: datetime) -> Month:
    start, end = _midnight(first, now), _midnight((first + timedelta(days=31)).replace(day=1), now)
    query = select(RunRow.errand, func.sum(SpendRow.usd)).select_from(SpendRow).outerjoin(RunRow)
    with store.session() as session:
        rows = session.exec(query.where(SpendRow.at >= start, SpendRow.at < end).group_by(col(SpendRow.run))).all()
    costs = [(Errand.model_validate_json(errand).task if errand else None, usd) for errand, usd in rows]
    runs = Counter(task for task, _ in costs)
    totals = dict.fromkeys(runs, 0.0)
    for task, usd in costs:
        totals[task] += usd
    items = sorted((Item(task, runs[task], usd) for task, usd in totals.items()), key=lambda item: -item.usd)
    return Month(first, sum(totals.values()), items)


def _midnight(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo).astimezone(UTC)
