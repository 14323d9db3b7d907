"""What the person can do about a booking: have it changed or cancelled, or say how it stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from browser.protocol.errand import Errand, FollowUp
from browser.protocol.events import Answered, Finished
from browser.protocol.failures import RunError
from desktop.bookings.attempts import Attempt
from desktop.bookings.booking import Booking
from desktop.bookings.bookings import Bookings
from desktop.store.bookings import BookingNote
from desktop.store.journal import StoredJournal
from desktop.store.store import Store
from policies.budget import Limits
from policies.fence import is_web, site_of
from policies.messages import joined, message

WENT_THROUGH, DID_NOT = message("You said that it went through."), message("You said that it did not go through.")


def errand_to_change(booking: Booking, words: str, limits: Limits) -> Errand:
    if not words.strip():
        raise RunError(message("Say what should be different, such as “Tuesday at 10”."))
    return _errand(booking, message("Change my booking: {words}", words=words.strip()), limits, to_cancel=False)


def errand_to_cancel(booking: Booking, words: str, limits: Limits) -> Errand:
    return _errand(booking, joined(message("Cancel my booking."), words.strip()), limits, to_cancel=True)


def _errand(booking: Booking, task: str, limits: Limits, to_cancel: bool) -> Errand:
    """Its task holds none of the booking's facts, which are a page's words and not the person's."""
    if booking.state == "cancelled":
        raise RunError(message("That booking has been cancelled."))
    if any(attempt.is_live for attempt in booking.attempts):
        raise RunError(message("Handrail is already working on that booking."))
    site, first = booking.facts.site, booking.attempts[0]
    pages = (urlsplit(commit.deal.url) for commit in first.sent if is_web(commit.deal.url))
    # An outsider's address may hold words of its choosing, which here would pass for the person's.
    own = "" if first.run.errand.outsider else first.run.errand.start or ""
    starts = (own, *(f"{page.scheme}://{page.netloc}/" for page in pages))
    start = next((address for address in starts if site_of(address) == site), f"https://{site}/")
    return Errand(task=task, start=start, limits=limits, follows=FollowUp(booking=booking.id, to_cancel=to_cancel))


def settle(store: Store, id: str, went_through: bool) -> None:
    """Ends the doubt for the gate too, so that a later commit at the site is no longer warned of it."""
    nothing = message("Nothing about that booking is in doubt.")
    with _reporting(store, Bookings(store).require(id).doubt, nothing) as (doubt, journal):
        for commit in doubt.doubted:
            journal.write(commit.model_copy(update={"state": "sent" if went_through else "not_sent", "reported": True}))
        if doubt.run.status in ("interrupted", "waiting") and doubt.place == journal.state.replied_at:
            for number in list(journal.state.asks.open):
                journal.write(Answered(approval=number, by="withdrawn"))
            summary = WENT_THROUGH if went_through else DID_NOT
            journal.write(Finished(status="stopped", summary=summary, cost_usd=doubt.run.cost_usd))


def report_done(store: Store, id: str) -> None:
    nothing = message("Nothing is left to do for that booking.")
    with _reporting(store, Bookings(store).require(id).awaited, nothing) as (awaited, journal):
        journal.write(BookingNote(attempt=awaited.place, note="done"))


@contextmanager
def _reporting(store: Store, attempt: Attempt | None, otherwise: str) -> Iterator[tuple[Attempt, StoredJournal]]:
    if attempt is None:
        raise RunError(otherwise)
    if (claim := store.claim(attempt.run.id)) is None:
        raise RunError(message("That errand is still running. Stop it first."))
    with claim:
        yield attempt, store.journal(attempt.run.id)
