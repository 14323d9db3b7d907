"""A grant, in sentences."""

from collections.abc import Sequence
from datetime import datetime

from desktop.grants.advance import last_day
from desktop.language.formats import Formats
from policies.deal import Money
from policies.grants import Grant, Use, is_over, spent, used_up


def allows(grant: Grant, formats: Formats) -> str:
    tr = formats.tr
    if grant.type == "site":
        return tr("Any errand may open {site} without asking.").format(site=grant.site)
    if grant.type == "quiet":
        words = tr("Any errand may press “{label}” on {site} without asking, if no price is shown.")
        return words.format(label=grant.title, site=grant.site)
    if grant.each:
        first = tr("May book, send or pay on {site}, up to {amount}, {often}.")
    else:
        first = tr("May book or send on {site} if there is nothing to pay, {often}.")
    amount = grant.each and formats.money(grant.each)
    return " ".join(
        [first.format(site=grant.site, amount=amount, often=_often(grant, formats)), *_riders(grant, formats)]
    )


def usage(grant: Grant, uses: Sequence[Use], now: datetime, formats: Formats) -> str:
    """Empty for the kinds of grant that are not counted."""
    tr = formats.tr
    if grant.type in ("site", "quiet"):
        return ""
    counts = {0: tr("Never used."), 1: tr("Used once.")}
    parts = [counts.get(len(uses)) or tr("Used {count} times.").format(count=len(uses))]
    if grant.each and spent(uses):
        total = formats.money(Money(value=spent(uses), currency=grant.each.currency))
        parts.append(tr("{amount} in all.").format(amount=total))
    if is_over(grant, uses, now):
        parts.append(tr("It has ended."))
    elif used_up(grant, uses, now):
        parts.append(tr("Used up for now."))
    return " ".join(parts)


def _often(grant: Grant, formats: Formats) -> str:
    tr = formats.tr
    if grant.times is None:
        return tr("any number of times")
    once, many = {
        None: (tr("once"), tr("{count} times")),
        "day": (tr("once a day"), tr("{count} times a day")),
        "week": (tr("once a week"), tr("{count} times a week")),
        "month": (tr("once a month"), tr("{count} times a month")),
    }[grant.per]
    return once if grant.times == 1 else many.format(count=grant.times)


def _riders(grant: Grant, formats: Formats) -> list[str]:
    tr = formats.tr
    riders = [
        grant.total and tr("At most {amount} in all.").format(amount=formats.money(grant.total)),
        grant.naming and tr("Only if the page names “{words}”.").format(words=grant.naming),
        "card" in grant.kinds and tr("May fill in your saved card."),
        "change" in grant.kinds and grant.type == "advance" and tr("May also change or cancel."),
        grant.ends and tr("Until {day}.").format(day=formats.day(last_day(grant.ends))),
    ]
    return [rider for rider in riders if isinstance(rider, str) and rider]
