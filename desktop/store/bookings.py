"""The index by which bookings are found and ordered. It is made from the journals, which alone hold their facts."""

from typing import Literal

from sqlmodel import Field, Index, SQLModel

from browser.protocol.records import Record


class BookingNote(Record):
    """What happened to a booking away from its site."""

    type: Literal["booking_note"] = "booking_note"
    attempt: int
    note: Literal["done", "reminded", "details_offered"]
    """With "done", the person says that they have done what the site still needed."""
    reminder: str = ""


class BookingRow(SQLModel, table=True):
    """Its times are in UTC and ISO 8601, so that they compare as text."""

    __tablename__ = "booking"
    __table_args__ = (
        Index("ix_booking_order", "needs_person", "until", "starts"),
        Index("ix_booking_until", "until", "starts"),
        Index("ix_booking_site", "site", "until"),
    )

    id: str = Field(primary_key=True)
    run: str = Field(foreign_key="run.id", ondelete="CASCADE", index=True)
    site: str = ""
    reference: str = Field(default="", index=True)
    starts: str = ""
    until: str = ""
    """When it moves among the past ones."""
    needs_person: bool = False
    remind_at: str | None = Field(default=None, index=True)
    words: str = ""
    """For searching."""


class AttemptRow(SQLModel, table=True):
    __tablename__ = "booking_attempt"

    run: str = Field(primary_key=True, foreign_key="run.id", ondelete="CASCADE")
    place: int = Field(primary_key=True)
    booking: str = Field(foreign_key="booking.id", ondelete="CASCADE", index=True)
