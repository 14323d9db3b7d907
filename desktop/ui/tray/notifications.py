"""What is worth a notification."""

from datetime import date
from typing import NamedTuple

from browser.protocol.events import Approval, Event, Finished, Notice, Question
from desktop.bookings import booking_words
from desktop.bookings.booking import Booking
from desktop.bookings.reminders import TITLES, Reminder
from desktop.language.formats import FORMATS, translated
from desktop.service import schedule_words
from desktop.store.schedules import Schedule
from desktop.ui.kit import tr
from desktop.ui.statuses import standing


class Notification(NamedTuple):
    title: str
    """Always Handrail's own words."""
    text: str
    run: str | None = None
    booking: str | None = None
    """A click opens the run or the booking. With neither, it opens the Schedules page."""


def about_run(event: Event, task: str) -> Notification | None:
    match event:
        case Approval():
            title, text = tr("Handrail needs your yes"), event.summary
        case Question():
            title, text = tr("Handrail has a question"), event.text
        case Notice(kind="hidden_text"):
            title, text = (
                tr("A page hid instructions for Handrail"),
                tr("They were ignored. It will ask you more often."),
            )
        case Notice() if event.kind not in ("keyring", "take_over"):
            title, text = tr("A word from Handrail"), event.text
        case Finished():
            title, text = standing(event.status).words, event.summary
        case _:
            return None
    return Notification(title, f"{one_line(task, 60)}\n{one_line(text, 200)}", event.run)


def about_schedule(schedule: Schedule) -> Notification | None:
    """Only what will not mend by itself."""
    if schedule.paused in ("person", "finished") or not (schedule.paused or schedule.held in ("cap", "flood")):
        return None
    text = f"{one_line(schedule.errand.task, 60)}\n{one_line(schedule_words.trouble(schedule, FORMATS), 240)}"
    return Notification(tr("A schedule needs you"), text)


def about_booking(booking: Booking, reminder: Reminder, today: date) -> Notification:
    to_do = booking.awaited.facts.to_do if booking.awaited else None
    lines = (booking_words.title(booking), booking_words.state(booking) if booking.doubt else to_do)
    text = "\n".join(one_line(line, 120) for line in lines if line)
    title = translated(TITLES[reminder.about](when=booking_words.moment(reminder.moment, today)))
    return Notification(title, text, booking=booking.id)


def one_line(text: str, longest: int) -> str:
    line = "".join(letter for letter in " ".join(translated(text).split()) if letter.isprintable())
    return line if len(line) <= longest else line[: longest - 1] + "…"
