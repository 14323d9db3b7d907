"""What the phone is told. No answer, question or word of the errand is in it, since those may be personal."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from browser.protocol.events import Approval, Finished
from browser.protocol.run_state import RunState
from desktop.bookings.booking import Booking
from desktop.bookings.reminders import TITLES, Reminder
from desktop.language.formats import Formats
from policies.fence import site_of
from policies.messages import message
from policies.phone import without_answers
from policies.schedule.health import SUCCESSES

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
    facts = (_item(state), receipt.when, receipt.amount) if receipt else ()
    doubt = message("Something may have been sent. Look at your computer before you try again.")
    may_have = sent or state.commits.taken_over_at > state.replied_at
    rest = doubt if may_have else message("Nothing was booked, paid or sent.")
    site = receipt.site if receipt else site_of(state.last_page or "")
    return _words(formats, ENDINGS[ending.status], [site, *facts, "" if ending.status in SUCCESSES else rest])


def about_reminder(booking: Booking, reminder: Reminder, state: RunState, formats: Formats) -> Words:
    when = reminder.moment
    title = TITLES[reminder.about](when=formats.moment(when) if isinstance(when, datetime) else formats.day(when))
    return _words(formats, title, [booking.facts.site, _item(state)])


def _item(state: RunState) -> str:
    """The page's name for it. A receipt's title may be the model's words, or the errand's."""
    deal = next((each.deal for each in reversed(state.commits.maybe_sent) if each.deal.item), None)
    return without_answers(deal.item or "", deal.answers) if deal else ""


def _words(formats: Formats, title: str, lines: Iterable[str | None]) -> Words:
    shown = (" ".join(formats.translated(line).split())[:200] for line in lines if line)
    return Words(formats.translated(title), "\n".join(shown) or "Handrail")
