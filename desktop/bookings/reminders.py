"""When the person is reminded of a booking, and of its deadlines."""

from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from desktop.bookings.booking import Booking
from policies.messages import message_template
from policies.moments import day_of, moment_in, parsed

About = Literal["start", "to_do", "cancelling"]
MORNING, DAY = time(9), timedelta(days=1)
TITLES = {
    "start": message_template("Coming up: {when}"),
    "to_do": message_template("One thing left to do, by: {when}"),
    "cancelling": message_template("Last chance to cancel for free: {when}"),
}


class Reminder(NamedTuple):
    about: About
    moment: datetime | date
    due: datetime

    @property
    def key(self) -> str:
        """A booking that is moved gets its reminder again."""
        return f"{self.about} {self.moment.isoformat()}"


def end_of(moment: datetime | date) -> datetime:
    """With no zone on the page, it is taken to be this computer's."""
    return (moment if isinstance(moment, datetime) else datetime.combine(moment, time.max)).astimezone()


def untold(booking: Booking) -> list[Reminder]:
    told = {note.reminder for attempt in booking.attempts for note in attempt.notes}
    return [reminder for reminder in reminders_of(booking) if reminder.key not in told]


def reminders_of(booking: Booking) -> list[Reminder]:
    """Soonest first. One that fell due before the booking was made is none."""
    if booking.state == "cancelled":
        return []
    facts, made, found = booking.facts, booking.latest.at, []
    if booking.starts:
        found.append(Reminder("start", booking.starts, _morning_before(booking.starts)))
    if last := _moment(facts.cancel_until, facts.cancel_by, made):
        found.append(Reminder("cancelling", last, _morning_before(last)))
    found = [reminder for reminder in found if reminder.due > made]
    if (awaited := booking.awaited) and (last := _moment(awaited.facts.due, awaited.facts.deadline, awaited.at)):
        halfway = awaited.at + (end_of(last) - awaited.at) / 2
        found.append(Reminder("to_do", last, max(end_of(last) - DAY, halfway)))
    return sorted(found, key=lambda reminder: reminder.due)


def _moment(iso: str | None, words: str | None, read_at: datetime) -> datetime | date | None:
    """A receipt of version 0.1.0 has only the words."""
    return parsed(iso or moment_in(words or "", read_at.date()))


def _morning_before(moment: datetime | date) -> datetime:
    return datetime.combine(day_of(moment) - DAY, MORNING).astimezone()
