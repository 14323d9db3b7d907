"""What stands at a site, folded from the attempts that touched it. Only a confirmed one changes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from browser.protocol.errand import Receipt
from desktop.bookings.attempts import Attempt
from policies.deal import BUYING
from policies.moments import day_of, parsed

State = Literal["confirmed", "pending", "maybe", "cancelled"]
REPLACEABLE = ("business", "place", "when", "starts", "amount", "reference", "manage_url", "cancel_by", "cancel_until")


@dataclass
class Booking:
    id: str
    attempts: list[Attempt]
    """All of them, oldest first, with those that came to nothing."""
    facts: Receipt
    latest: Attempt
    """The one that made it as it stands."""
    unfinished: Attempt | None = None
    """The one that made it, while the site still needs something for it."""
    requested: Attempt | None = None
    """A change or a cancellation that the site has not yet accepted."""
    doubt: Attempt | None = None
    revision: int = 0

    @property
    def state(self) -> State:
        if self.latest.outcome == "in_doubt":
            return "maybe"
        if self.latest.effect == "cancelled" and self.latest.outcome == "confirmed":
            return "cancelled"
        return "pending" if self.awaited else "confirmed"

    @property
    def awaited(self) -> Attempt | None:
        """The attempt whose receipt says what is left for the person to do."""
        return self.requested or self.unfinished

    @property
    def needs_person(self) -> bool:
        return bool(self.awaited or self.doubt)

    @property
    def starts(self) -> datetime | date | None:
        return parsed(self.facts.starts)

    def is_past(self, today: date) -> bool:
        return self.starts is not None and day_of(self.starts) < today

    @property
    def where(self) -> str:
        return self.facts.business or self.facts.site

    @property
    def runs(self) -> list[str]:
        return list(dict.fromkeys(attempt.run.id for attempt in self.attempts))


def fold(id: str, attempts: Iterable[Attempt]) -> Booking | None:
    """None if they left nothing at the site, or nothing that a person would call a booking."""
    attempts = sorted(attempts, key=lambda attempt: attempt.at)
    telling = [attempt for attempt in attempts if attempt.outcome != "nothing"]
    if not any(map(_is_worth_listing, telling)):
        return None
    first, *later = telling
    booking = Booking(id, attempts, first.facts, first)
    booking.unfinished = first if first.outcome == "pending" else None
    booking.doubt = first if first.outcome == "in_doubt" else None
    for attempt in later:
        _apply(booking, attempt)
    return booking


def _is_worth_listing(attempt: Attempt) -> bool:
    """A message that was sent, or a setting that was saved, stays an errand."""
    facts, buys = attempt.facts, any(commit.deal.kind in BUYING for commit in attempt.sent)
    return bool(attempt.outcome != "confirmed" or buys or facts.when or facts.reference or facts.amount)


def _apply(booking: Booking, attempt: Attempt) -> None:
    stands, alters = booking.state != "maybe", attempt.effect in ("changed", "cancelled")
    if attempt.outcome == "in_doubt":
        booking.doubt = attempt
    elif attempt.outcome == "pending" and stands and (alters or not booking.unfinished):
        booking.requested, booking.doubt = attempt, None
    else:
        if attempt.effect != "cancelled":
            booking.facts = _changed(booking.facts, attempt, is_first_receipt=not stands)
        if attempt.effect != "changed":
            booking.unfinished = attempt if attempt.outcome == "pending" else None
        booking.latest, booking.requested, booking.doubt = attempt, None, None
        booking.revision += 1


def _changed(old: Receipt, attempt: Attempt, is_first_receipt: bool) -> Receipt:
    """Keeps the facts that the attempt did not touch."""
    new = attempt.facts
    facts = {name: value for name in REPLACEABLE if (value := getattr(new, name))}
    was, now = parsed(old.starts), parsed(new.starts)
    if isinstance(was, datetime) and now and not isinstance(now, datetime):
        facts["starts"] = datetime.combine(now, was.timetz()).isoformat()
    if new.when and (was and day_of(was)) != (now and day_of(now)) and (now or new.when != old.when):
        facts = {"starts": None, "cancel_by": None, "cancel_until": None} | facts
    if old.amount and any(commit.deal.kind == "pay" and commit.deal.amount == new.amount for commit in attempt.sent):
        # What is paid for a change is a fee or a difference, and not the price.
        facts["amount"] = old.amount
    if new.payment:
        facts["payment"] = new.payment
    if new.effect or is_first_receipt:
        facts["what"] = new.what
    again = {entry.label for entry in new.answers}
    answers = (*(entry for entry in old.answers if entry.label not in again), *new.answers)
    return old.model_copy(update=facts | {"answers": answers})
