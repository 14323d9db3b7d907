"""A booking in words, for the window, the terminal and notifications."""

import re
from datetime import date, datetime

from browser.protocol.errand import Receipt
from desktop.bookings.attempts import Attempt
from desktop.bookings.booking import Booking
from desktop.language.formats import FORMATS, tr, translated
from policies.moments import day_of, parsed

LONGEST_NAME = 50


def title(booking: Booking) -> str:
    return f"{translated(booking.facts.what)} · {booking.where}"


def file_name(booking: Booking) -> str:
    """With no ending. Only the letters and figures of a page's words get into it."""
    words = " ".join(re.findall(r"[^\W_]+", title(booking)))[:LONGEST_NAME]
    return f"{day_of(booking.starts or booking.latest.at)} {words}".strip()


def moment(when: datetime | date, today: date | None = None) -> str:
    """By the site's own clock. With `today`, a near day is called so."""
    near = {0: tr("Today"), 1: tr("Tomorrow")}.get((day_of(when) - today).days) if today else None
    day = near or FORMATS.day(day_of(when))
    return f"{day}, {FORMATS.clock(when.time())}" if isinstance(when, datetime) else day


def when(facts: Receipt, today: date | None = None) -> str:
    return moment(starts, today) if (starts := parsed(facts.starts)) else facts.when or ""


def deadline(facts: Receipt) -> str:
    """The page's "within an hour" would be wrong by the time that it is read again."""
    return moment(due, date.today()) if (due := parsed(facts.due)) else facts.deadline or ""


def total(facts: Receipt) -> str:
    paid = {"paid": tr("paid"), "owed": tr("still to pay"), None: ""}[facts.payment]
    return " · ".join(filter(None, (facts.amount, paid)))


def price(booking: Booking) -> str:
    """Once it is over, or the person has done what was left, the page's "still to pay" is out of date."""
    outdated = booking.state == "cancelled" or booking.is_past(date.today()) or booking.attempts[0].has_note("done")
    return booking.facts.amount or "" if outdated and booking.facts.payment == "owed" else total(booking.facts)


def state(booking: Booking) -> str:
    if booking.doubt:
        return tr("Did it go through?")
    if booking.state == "pending":
        return tr("One thing left to do")
    if booking.state == "cancelled":
        return tr("Cancelled")
    if booking.is_past(date.today()):
        return tr("Past")
    return tr("Confirmed by you") if booking.latest.is_persons_word else tr("Confirmed")


def requested(booking: Booking) -> str:
    """What has been asked of the site, and does not count yet."""
    if not (attempt := booking.requested):
        return ""
    if attempt.effect == "cancelled":
        return tr("You asked to cancel it. The site has not accepted that yet.")
    if new := when(attempt.facts):
        return tr("You asked to move it to {when}. The site has not accepted that yet.").format(when=new)
    return tr("You asked for a change. The site has not accepted that yet.")


def doubt(booking: Booking) -> str:
    if booking.state == "maybe":
        words = tr("It was sent to {site}, but the site did not confirm it.")
    elif booking.doubt and booking.doubt.effect == "cancelled":
        words = tr("The cancellation was sent to {site}, but the site did not confirm it. The booking may still stand.")
    else:
        words = tr("A change was sent to {site}, but the site did not confirm it. The booking is shown as it was.")
    return words.format(site=booking.facts.site)


def happened(booking: Booking, attempt: Attempt) -> str:
    """One line of its history."""
    first = attempt is next(each for each in booking.attempts if each.outcome != "nothing")
    if attempt.is_live:
        return tr("Under way")
    if attempt.outcome == "nothing":
        waits = attempt.ending is None or attempt.ending.status == "waiting"
        return tr("Not finished") if waits else tr("Nothing was changed")
    if attempt.outcome == "in_doubt":
        return tr("Sent, but not confirmed")
    if attempt.outcome == "pending":
        return tr("Asked for, and not final yet")
    deeds = {"cancelled": tr("Cancelled"), "changed": tr("Moved or changed"), "made": tr("Booked")}
    deed = deeds[attempt.effect or ("made" if first else "changed")]
    return tr("{deed}, by your own word").format(deed=deed) if attempt.is_persons_word else deed
