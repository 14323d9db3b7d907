"""A booking as one line of a list."""

from collections.abc import Callable
from datetime import date
from textwrap import shorten

from desktop.bookings import booking_words
from desktop.bookings.booking import Booking
from desktop.ui.kit import Badge, Icon, Text, column, row, translated
from desktop.ui.kit.theme import Tone
from desktop.ui.kit.tile import RowButton

LONGEST = 90


def title_of(booking: Booking) -> str:
    words = translated(booking.facts.what)
    return shorten(words, LONGEST, placeholder="…").removeprefix("…") or words[:LONGEST]


def tone_of(booking: Booking) -> Tone:
    over = booking.state == "cancelled" or booking.is_past(date.today())
    return "muted" if over else "warn" if booking.needs_person else "good"


def booking_row(booking: Booking, on_click: Callable[[], object]) -> RowButton:
    title, state, tone = title_of(booking), booking_words.state(booking), tone_of(booking)
    when = booking_words.when(booking.facts, date.today())
    facts = " · ".join(filter(None, (booking.where[:LONGEST], booking_words.price(booking))))
    notes = [note for note in (facts, booking_words.requested(booking) or _to_do(booking)) if note]
    heading = Text(title, "strong")
    lines = [*([Text(when)] if when else []), *(Text(note, "muted") for note in notes)]
    words = column(row(heading, Badge(state, tone), grow=heading), *lines, gap=1)
    made = RowButton(row(Icon("calendar" if when else "ticket", tone), words, gap=12, margin=12, grow=words), on_click)
    made.setAccessibleName(". ".join(filter(None, (title, state, when, *notes))))
    return made


def _to_do(booking: Booking) -> str:
    if not booking.awaited:
        return ""
    facts = booking.awaited.facts
    return " · ".join(filter(None, ((facts.to_do or "")[:200], booking_words.deadline(facts))))
