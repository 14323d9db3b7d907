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
    return "warn" if booking.needs_person else "muted" if booking.state == "cancelled" else "good"


def booking_row(booking: Booking, on_click: Callable[[], object]) -> RowButton:
    title, state, tone = title_of(booking), booking_words.state(booking), tone_of(booking)
    when = booking_words.when(booking.facts, date.today())
    facts = " · ".join(filter(None, (booking.where[:LONGEST], booking_words.price(booking))))
    to_do = booking.awaited.facts.to_do if booking.awaited else None
    lines = [(when, "body"), (facts, "muted"), (booking_words.requested(booking) or (to_do or "")[:200], "muted")]
    heading = Text(title, "strong")
    words = column(row(heading, Badge(state, tone), grow=heading), gap=1)
    for text, role in lines:
        if text:
            words.addWidget(Text(text, "muted" if role == "muted" else "body"))
    made = RowButton(row(Icon("calendar" if when else "ticket", tone), words, gap=12, margin=12, grow=words), on_click)
    made.setAccessibleName(". ".join(filter(None, (title, state, *(text for text, _ in lines)))))
    return made
