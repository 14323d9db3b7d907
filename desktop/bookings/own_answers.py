"""The answers of a booking that are worth keeping in My details."""

from browser.protocol.vault import VaultError
from desktop.bookings.booking import Booking
from desktop.store.bookings import BookingNote
from desktop.store.store import Store
from desktop.vault.details import Details, People, usual_label
from policies.answers import PICK, TICKS
from policies.messages import message
from policies.private_details import is_private
from policies.risk.labels import without_need
from policies.secrets import MASK
from policies.words.vocabulary import fold, says

ABOUT_A_PERSON = ("name_field", "email_field", "phone_field", "personal_field")


def worth_keeping(booking: Booking, saved: People) -> dict[str, str]:
    """What the person said about somebody and has not saved yet. Empty once it has been offered."""
    if booking.state not in ("confirmed", "pending") or booking.attempts[0].has_note("details_offered"):
        return {}
    known = {fold(value) for details in saved.values() for value in details.values()}
    return {
        usual_label(label): entry.value
        for entry in booking.facts.answers
        if entry.source == "you" and not entry.field.startswith(PICK)
        if entry.value not in TICKS and MASK not in entry.value and fold(entry.value) not in known
        if says(label := without_need(entry.label), *ABOUT_A_PERSON) or not is_private(label, entry.value)
    }


def keep(details: Details, person: str, answers: dict[str, str]) -> None:
    """Replaces nothing, since the answers may be somebody else's."""
    saved = (own for name, own in details.all().items() if fold(name) == fold(person))
    held = {fold(label): value for own in saved for label, value in own.items()}
    for label, value in answers.items():
        if held.get(fold(label), value) != value:
            words = message("A different “{label}” is saved already. Untick it, or say whose this one is.", label=label)
            raise VaultError(words)
    details.update(person, answers)


def note_offered(store: Store, booking: Booking) -> None:
    first = booking.attempts[0]
    store.journal(first.run.id).write(BookingNote(attempt=first.place, note="details_offered"))
