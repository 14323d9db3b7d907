"""A grant is a yes given in advance, with limits. One rule decides whether it answers for the person."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple, Self

from pydantic import AwareDatetime, Field, model_validator

from policies.deal import Deal, Kind, Money
from policies.messages import message
from policies.permits import BEYOND
from policies.plain import Plain, Worded

Period = Literal["day", "week", "month"]
EVERYDAY: tuple[Kind, ...] = ("pay", "book", "send")
USED_UP = {
    None: message("It has been used up"),
    "day": message("It has been used up for today"),
    "week": message("It has been used up for this week"),
    "month": message("It has been used up for this month"),
}


class Grant(Worded):
    id: str = ""
    """Given by the store."""
    type: Literal["advance", "sheet", "quiet", "site"] = "advance"
    """A yes for an errand or a schedule, an approved sheet, "don't ask again", or an allowed site."""
    site: str = Field(min_length=1)
    holder: str | None = None
    """The id of the one run, schedule or sheet that may use it."""
    title: str = ""
    """What it was given for, to show to the person."""
    kinds: tuple[Kind, ...] = EVERYDAY
    """With "card" among them, a saved card may be filled in."""
    each: Money | None = None
    """The most that one commit may cost. None covers only what is free or shows no price."""
    total: Money | None = None
    times: int | None = Field(default=1, gt=0)
    per: Period | None = None
    """`times` starts afresh with each calendar day, week (from Monday) or month. `total` never does."""
    ends: AwareDatetime | None = None
    naming: str | None = None
    """Words that must all stand in the item, date or button, as read from the page."""
    extras: tuple[str, ...] = ()
    """The pre-ticked boxes that the person has seen and accepted."""
    signature: str | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        if self.type in ("advance", "sheet") and not self.holder:
            raise ValueError(message("A yes in advance must belong to one errand, schedule or sheet."))
        if self.type == "advance" and self.ends is None:
            raise ValueError(message("A yes in advance needs an end date."))
        if self.type == "quiet" and not self.signature:
            raise ValueError(message("This question cannot be switched off."))
        if any(limit and limit.value < 0 for limit in (self.each, self.total)):
            raise ValueError(message("A limit cannot be below zero."))
        if self.total and (self.each is None or self.each.currency != self.total.currency):
            raise ValueError(message("A limit in total needs a limit for each time, in the same currency."))
        return self


class Use(Plain):
    """One commit that a grant answered for. It counts whether or not the site went on to accept it."""

    run: str
    at: AwareDatetime
    amount: Decimal = Decimal(0)
    facts: str = ""


class Fit(NamedTuple):
    fits: bool
    reason: str


class Asker(NamedTuple):
    run: str
    schedule: str | None = None
    sheet: str | None = None


def covers(grant: Grant, deal: Deal, asker: Asker, uses: Sequence[Use], now: datetime) -> Fit:
    """`now` is in the person's time zone, which is where their days and weeks begin."""
    if grant.holder is not None and grant.holder not in asker:
        return Fit(False, message("It was given for another errand"))
    if deal.site != grant.site:
        return Fit(False, message("This is a different site"))
    if grant.ends is not None and now >= grant.ends:
        return Fit(False, message("It has ended"))
    if deal.kind == "site":
        return Fit(grant.type != "quiet", message("You allowed {site}", site=grant.site))
    if grant.type == "site":
        return Fit(False, message("It only lets the site open"))
    objection = _unforeseen(grant, deal) or (
        _not_the_same_step(grant, deal) if grant.type == "quiet" else _beyond_terms(grant, deal, asker, uses, now)
    )
    if objection:
        return Fit(False, objection)
    return Fit(
        True, message("You asked not to be asked about this again") if grant.type == "quiet" else _because(grant)
    )


def is_counted(grant: Grant, deal: Deal) -> bool:
    """Opening the site and filling in the card lead up to the commit, and do not use the grant up."""
    return grant.type in ("advance", "sheet") and deal.kind not in ("site", "card")


def use_of(deal: Deal, run: str, now: datetime) -> Use:
    return Use(run=run, at=now, amount=deal.total.value if deal.total else Decimal(0), facts=_facts(deal))


def remembered(deal: Deal) -> Grant | None:
    """What "always allow" or "don't ask again" creates, or None where it may not be offered."""
    if deal.kind == "site":
        return None if deal.resembles else Grant(type="site", site=deal.site, kinds=("site",), times=None)
    if not deal.signature or _involves_money(deal) or deal.recurring:
        return None
    return Grant(
        type="quiet",
        site=deal.site,
        title=deal.label or deal.summary,
        kinds=(deal.kind,),
        times=None,
        extras=deal.extras,
        signature=deal.signature,
    )


def used_up(grant: Grant, uses: Sequence[Use], now: datetime) -> bool:
    """A use dated after `now` counts too, so that setting the clock back frees nothing."""
    since = _period_start(grant.per, now.date())
    counted = [use for use in uses if use.at.astimezone(now.tzinfo).date() >= since]
    return grant.times is not None and len(counted) >= grant.times


def is_over(grant: Grant, uses: Sequence[Use], now: datetime) -> bool:
    """It will never answer again."""
    return (grant.ends is not None and now >= grant.ends) or (grant.per is None and used_up(grant, uses, now))


def spent(uses: Sequence[Use]) -> Decimal:
    return sum((use.amount for use in uses), Decimal(0))


def spell(money: Money) -> str:
    return message("{money}", money=money)


def _unforeseen(grant: Grant, deal: Deal) -> str | None:
    if deal.maybe_sent:
        return message("An earlier try may already have been sent")
    if deal.rule in BEYOND:
        return message("It has just answered for this press")
    if deal.recurring:
        return message("The page speaks of instalments or a repeating charge")
    if deal.unexplained:
        return message("The price is not beyond doubt, since the page says “{words}”", words=deal.unexplained)
    if deal.resembles:
        return message("This site looks like {site}, but is not", site=deal.resembles)
    if set(deal.extras) - set(grant.extras):
        return message("The site ticked an extra by itself")
    if deal.kind not in grant.kinds:
        return (
            message("It does not cover your card")
            if deal.kind == "card"
            else message("It does not cover this kind of step")
        )
    return None


def _not_the_same_step(grant: Grant, deal: Deal) -> str | None:
    if deal.signature != grant.signature:
        return message("This is a different step")
    return message("There is a price on the page") if _involves_money(deal) else None


def _beyond_terms(grant: Grant, deal: Deal, asker: Asker, uses: Sequence[Use], now: datetime) -> str | None:
    if used_up(grant, uses, now):
        return USED_UP[grant.per]
    if deal.kind == "card":
        return None if grant.each and grant.each.value > 0 else message("It covers only what is free")
    # A sheet's rows may look alike on the page; the sheet itself sends each at most once.
    if grant.type == "advance" and any(use.run == asker.run and use.facts == _facts(deal) for use in uses):
        return message("This errand has already sent the same thing")
    if grant.naming and not _words(grant.naming) <= _words(f"{deal.item or ''} {deal.date or ''} {deal.label}"):
        return message("The page does not name “{words}”", words=grant.naming)
    return _too_dear(grant, deal, spent(uses))


def _too_dear(grant: Grant, deal: Deal, so_far: Decimal) -> str | None:
    if deal.total is None:
        # Where a price was expected, finding none means that it could not be read.
        return message("The price could not be read") if grant.each or _involves_money(deal) else None
    if deal.total.value == 0:
        return None
    if deal.total.value < 0:
        return message("The price could not be read")
    if grant.each is None:
        return message("It covers only what is free")
    if deal.total.currency != grant.each.currency:
        asked, allowed = deal.total.currency, grant.each.currency
        return message("The price is in {asked}, and your limit is in {allowed}", asked=asked, allowed=allowed)
    if deal.total.value > grant.each.value:
        return message("{price} is over your limit of {limit}", price=deal.total, limit=grant.each)
    if grant.total and so_far + deal.total.value > grant.total.value:
        return message("This would pass your limit of {limit} in total", limit=grant.total)
    return None


def _because(grant: Grant) -> str:
    if grant.each:
        return message("You said yes in advance on {site}, up to {limit}", site=grant.site, limit=grant.each)
    return message("You said yes in advance on {site}, as long as there is nothing to pay", site=grant.site)


def _involves_money(deal: Deal) -> bool:
    return deal.kind in ("pay", "card") or any((deal.amount, deal.total, deal.unexplained))


def _period_start(per: Period | None, today: date) -> date:
    monday = today - timedelta(days=today.weekday())
    return {None: date.min, "day": today, "week": monday, "month": today.replace(day=1)}[per]


def _facts(deal: Deal) -> str:
    return hashlib.sha256(repr((deal.site, deal.label, deal.item, deal.date, deal.total)).encode()).hexdigest()


def _words(text: str) -> set[str]:
    """Times and dates stay whole, so that "9:15" is not found in "15:09"."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return set(re.findall(r"\d+(?:[:./-]\d+)+|\w+", bare)) or {bare}
