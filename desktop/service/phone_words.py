"""What the phone is told. No answer, question or word of the errand is in it, since those may be personal."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from browser.protocol.events import Approval, Finished
from browser.protocol.run_state import RunState
from desktop.bookings.booking import Booking
from desktop.bookings.reminders import TITLES, Reminder
from desktop.language.formats import Formats
from policies.deal import Entry
from policies.fence import site_of
from policies.messages import message
from policies.phone import without_answers

KINDS = {
    "site": message("Open this site?"),
    "card": message("Give your card to this site?"),
    "pay": message("Go ahead and pay?"),
    "book": message("Go ahead and book?"),
    "change": message("Go ahead and change this?"),
    "cancel": message("Go ahead and cancel this?"),
    "delete": message("Go ahead and delete this?"),
}
ENDINGS = {
    "done": message("Done"),
    "pending": message("One thing left to do"),
    "unconfirmed": message("Not confirmed"),
    "failed": message("Did not work"),
    "stopped": message("Stopped"),
    "waiting": message("Waiting for you"),
}
AT_THE_COMPUTER = message("Say yes at your computer.")


class Words(NamedTuple):
    title: str
    text: str


def about_approval(ask: Approval, objection: str | None, formats: Formats) -> Words:
    deal = ask.deal
    lines = deal.site, without_answers(deal.item or "", deal.answers), deal.date, deal.amount
    title = KINDS.get(deal.kind, message("Handrail needs your yes"))
    return _words(formats, title, [*lines, *([objection, AT_THE_COMPUTER] if objection else [])])


def about_question(state: RunState, formats: Formats) -> Words:
    lines = site_of(state.last_page or ""), message("Answer it at your computer.")
    return _words(formats, message("Handrail has a question"), lines)


def about_ending(ending: Finished, state: RunState, formats: Formats) -> Words:
    sent, receipt = state.sent_for_latest_wish, ending.receipt
    site = sent[-1].deal.site if sent else site_of(state.last_page or "")
    facts = (without_answers(receipt.what or "", _answers(state)), receipt.when, receipt.amount) if receipt else ()
    doubt = message("Something may have been sent. Look at your computer before you try again.")
    rest = (
        "" if ending.status in ("done", "pending") else doubt if sent else message("Nothing was booked, paid or sent.")
    )
    return _words(formats, ENDINGS[ending.status], [site, *facts, rest])


def about_reminder(booking: Booking, reminder: Reminder, state: RunState, formats: Formats) -> Words:
    when = reminder.moment
    title = TITLES[reminder.about](when=formats.moment(when) if isinstance(when, datetime) else formats.day(when))
    return _words(formats, title, [booking.facts.site, without_answers(booking.facts.what or "", _answers(state))])


def _answers(state: RunState) -> list[Entry]:
    return [entry for commit in state.commits.by_number.values() for entry in commit.deal.answers]


def _words(formats: Formats, title: str, lines: Iterable[str | None]) -> Words:
    shown = (" ".join(formats.translated(line).split())[:200] for line in lines if line)
    return Words(formats.translated(title), "\n".join(shown) or "Handrail")
