"""Which booking an attempt is about. In doubt it is about none, since a wrong match would hide or cancel one."""

from collections.abc import Sequence

from desktop.bookings.attempts import Attempt
from desktop.bookings.booking import Booking
from policies.evidence import quoted
from policies.moments import day_of, parsed

SHORTEST_REFERENCE = 4


def concerned(attempt: Attempt, own: Sequence[Booking], others: Sequence[Booking]) -> Booking | None:
    """`own` are the bookings that its run made or was started for, oldest first. `others` are at the same site."""
    if attempt.effect == "made" or (attempt.effect is None and not own):
        return _completed(attempt, own, others)
    standing = [booking for booking in others if booking.state != "cancelled"]
    for named in ([each for each in some if _is_named(each, attempt)] for some in (own, standing)):
        if named:
            return named[-1] if len(named) == 1 or own else None
    on_its_day = [booking for booking in (own or standing) if _is_dated(booking, attempt)]
    if len(on_its_day) == 1:
        return on_its_day[0]
    may_be_new = attempt.effect is None and attempt.outcome != "nothing" and not attempt.run.errand.follows
    return own[-1] if own and not (may_be_new and _differs(own[-1], attempt)) else None


def _completed(attempt: Attempt, own: Sequence[Booking], others: Sequence[Booking]) -> Booking | None:
    """A new booking is none of the earlier ones, unless it pays for one or is a second try at it."""
    unsettled = (booking for booking in (*own, *others) if booking.state in ("pending", "maybe"))
    same = (each for each in unsettled if (each in own or _is_named(each, attempt)) and not _differs(each, attempt))
    return next(same, None)


def _differs(booking: Booking, attempt: Attempt) -> bool:
    old, new = booking.facts, attempt.facts
    starts = [parsed(old.starts), parsed(new.starts)]
    moments = {each if type(starts[0]) is type(starts[1]) else day_of(each) for each in starts if each}
    return len(moments) > 1 or len({each.casefold() for each in (old.reference, new.reference) if each}) > 1


def _is_named(booking: Booking, attempt: Attempt) -> bool:
    reference, link = booking.facts.reference or "", booking.facts.manage_url
    if reference and reference.casefold() == (attempt.facts.reference or "").casefold():
        return True
    by_link = any(commit.deal.url == link for commit in attempt.sent)
    return by_link or (len(reference) >= SHORTEST_REFERENCE and bool(quoted(reference, _words(attempt))))


def _is_dated(booking: Booking, attempt: Attempt) -> bool:
    """A change names the booking's time on the way. Only a cancellation's receipt has it too."""
    if attempt.effect == "cancelled" and booking.starts and booking.starts == parsed(attempt.facts.starts):
        return True
    return bool(attempt.effect and quoted(booking.facts.when or "", _words(attempt)))


def _words(attempt: Attempt) -> str:
    deals = [commit.deal for commit in attempt.sent]
    return "\n".join([attempt.facts.evidence, *(line for deal in deals for line in (deal.url, *deal.shown))])
