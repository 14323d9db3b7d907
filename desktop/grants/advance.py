"""Makes a yes in advance from what the person typed. Bad input raises ValueError, in words for them."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from browser.protocol.errand import Errand
from desktop.language.refusals import plain_refusals
from policies.amounts import amounts_in
from policies.deal import Kind, Money
from policies.fence import is_private, site_of, sites_named
from policies.grants import EVERYDAY, Grant, Period
from policies.messages import message
from policies.schedule.triggers import FileLands, Hourly, MailArrives, Monthly, PageWatch, Trigger, Webhook, Weekly

USUAL_LIFE = timedelta(days=90)
CHANGES: tuple[Kind, ...] = ("change", "cancel")


@dataclass(frozen=True)
class Terms:
    site: str
    until: date
    """The last day on which it holds."""
    up_to: str = ""
    """A sum with its currency. Empty covers only what is free."""
    in_total: str = ""
    times: int = 1
    per: Period | None = None
    naming: str = ""
    card: bool = False
    changes: bool = False
    """Also covers changing and cancelling. Deleting always asks."""


def advance_yes(terms: Terms, holder: str, title: str, now: datetime) -> Grant:
    each = read_limit(terms.up_to)
    if terms.until < now.date():
        raise ValueError(message("The end date has already passed."))
    if terms.times < 1:
        raise ValueError(message("A yes in advance must be good for at least one time."))
    if terms.card and each is None:
        raise ValueError(message("To let Handrail fill in your card, set the most that it may pay."))
    card: tuple[Kind, ...] = ("card",) if terms.card else ()
    with plain_refusals():
        return Grant(
            site=read_site(terms.site),
            holder=holder,
            title=title,
            kinds=(*EVERYDAY, *card, *(CHANGES if terms.changes else ())),
            each=each,
            total=read_limit(terms.in_total),
            times=terms.times,
            per=terms.per,
            ends=datetime.combine(terms.until + timedelta(days=1), time(), now.tzinfo),
            naming=terms.naming.strip() or None,
        )


def read_limit(text: str) -> Money | None:
    """Nothing may stand beside the sum, so that "-€5" or "€1k" is not read as something else."""
    if not (text := text.strip()):
        return None
    found = amounts_in(text)
    if len(found) != 1 or found[0].shown != text:
        raise ValueError(
            message("“{text}” is not an amount. Write it with its currency, like €15, $20 or R$ 80,50.", text=text)
        )
    return found[0].money if found[0].money.value else None


def read_site(text: str) -> str:
    site = site_of(text.strip())
    if not site or not (sites_named(site) or (is_private(site) and re.search(r"[.:]|^localhost$", site))):
        raise ValueError(message("Name the site, such as example.org."))
    return site


def site_for(errand: Errand, trigger: Trigger | None = None) -> str:
    """The one site that the errand is plainly about, or nothing."""
    if address := errand.start or (trigger.url if isinstance(trigger, PageWatch) else None):
        return site_of(address)
    named = {*map(site_of, errand.allow), *sites_named(errand.task)}
    return named.pop() if len(named) == 1 else ""


def usual_pace(trigger: Trigger | None) -> tuple[int, Period | None]:
    """Once for each set time. Where the errand may start at any time, once a day."""
    match trigger:
        case Weekly():
            return (1, "day") if len(trigger.days) == 7 else (len(trigger.days), "week")
        case Monthly():
            return 1, "month"
        case Hourly() | FileLands() | PageWatch(again=True) | MailArrives() | Webhook():
            return 1, "day"
    return 1, None


def usual_end(trigger: Trigger | None, today: date) -> date:
    if trigger is None:
        return today + timedelta(days=1)
    return trigger.at.date() + timedelta(days=1) if trigger.type == "once" else today + USUAL_LIFE


def last_day(ends: datetime) -> date:
    return (ends - timedelta(seconds=1)).date()
