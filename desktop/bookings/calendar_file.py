"""Bookings as calendar entries. A booking keeps its one entry through every change."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from icalendar import Alarm, Calendar, Event

from desktop.bookings import booking_words
from desktop.bookings.booking import Booking
from desktop.language.formats import tr, translated

STATUSES = {"confirmed": "CONFIRMED", "pending": "TENTATIVE", "maybe": "TENTATIVE", "cancelled": "CANCELLED"}
HOUR = timedelta(hours=1)


def calendar_file(bookings: Iterable[Booking]) -> bytes:
    """The contents of an .ics file. A booking with no date is left out."""
    calendar = Calendar()
    calendar.add("prodid", "-//Handrail//EN")
    calendar.add("version", "2.0")
    for booking in bookings:
        if booking.starts:
            calendar.add_component(_entry(booking, booking.starts))
    return bytes(calendar.to_ical())


def _entry(booking: Booking, starts: datetime | date) -> Event:
    facts, title, cancelled = booking.facts, booking_words.title(booking), booking.state == "cancelled"
    entry = Event()
    entry.add("uid", f"{booking.id}@handrail.invalid")
    entry.add("dtstamp", datetime.now(UTC))
    entry.add("sequence", booking.revision)
    entry.add("status", STATUSES[booking.state])
    # Some calendars show a cancelled entry like any other.
    entry.add("summary", tr("Cancelled: {what}").format(what=title) if cancelled else title)
    entry.add("location", facts.place or booking.where)
    if isinstance(starts, datetime):
        # With no zone on the page it stays a floating time, which calendars show as written.
        entry.add("dtstart", starts.astimezone(UTC) if starts.tzinfo else starts)
        entry.add("duration", HOUR)
    else:
        entry.add("dtstart", starts)
    to_do = booking.awaited.facts.to_do if booking.awaited else None
    lines = (facts.site, facts.reference, facts.amount, to_do, facts.manage_url)
    entry.add("description", "\n".join(translated(line) for line in lines if line))
    if not cancelled:
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", title)
        alarm.add("trigger", -2 * HOUR if isinstance(starts, datetime) else -15 * HOUR)
        entry.add_component(alarm)
    return entry
