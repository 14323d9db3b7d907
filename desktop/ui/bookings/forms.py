"""The small forms that start an errand to change or cancel a booking."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from desktop.bookings import booking_words, follow_ups
from desktop.bookings.booking import Booking
from desktop.bookings.bookings import Bookings
from desktop.ui.bookings.rows import title_of
from desktop.ui.kit import Card, Text, column, field, tr
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.services import Services
from desktop.ui.setup.key import KeyDialog
from policies.budget import Limits

MakeErrand = Callable[[Booking, str, Limits], Errand]


def ask_to_change(services: Services, parent: QWidget, booking: Booking) -> None:
    when = field(tr("New day and time"), hint=tr("For example: next Tuesday at 10"))
    other = field(tr("Anything else to change"), hint=tr("For example: three people instead of two"))
    about = tr("Your booking stays as it is until the site accepts the change. Handrail asks you before it sends it.")
    dialog = _form(parent, tr("Change this booking"), booking, about, when, other)

    def send() -> None:
        moved = when.text().strip() and tr("move it to {when}.").format(when=when.text().strip().rstrip("."))
        _start(services, dialog, booking, follow_ups.errand_to_change, f"{moved} {other.text()}")

    dialog.offer(tr("Go to the site"), send, no=tr("Not now"))
    dialog.open()


def ask_to_cancel(services: Services, parent: QWidget, booking: Booking) -> None:
    reason = field(tr("A reason, if the site wants one"))
    about = tr("Handrail goes back to the site, and shows you what it says before anything is cancelled.")
    if booking.facts.cancel_by:
        about += " " + tr("On cancelling, the site said: “{words}”").format(words=booking.facts.cancel_by)
    dialog = _form(parent, tr("Cancel this booking"), booking, about, reason)

    def send() -> None:
        words = reason.text().strip() and tr("My reason: {reason}").format(reason=reason.text().strip())
        _start(services, dialog, booking, follow_ups.errand_to_cancel, words)

    dialog.offer(tr("Go to the site"), send, no=tr("Keep the booking"))
    dialog.open()


def _form(parent: QWidget, title: str, booking: Booking, about: str, *fields: QWidget) -> WorkingDialog:
    facts = " · ".join(filter(None, (booking_words.when(booking.facts), booking.where)))
    which = Card(Text(title_of(booking), "strong"), Text(facts), tone="muted", gap=2, margin=12)
    labelled = (column(Text(each.accessibleName()), each, gap=3) for each in fields)
    return WorkingDialog(parent.window(), title, which, *labelled, Text(about, "muted"))


def _start(services: Services, dialog: WorkingDialog, booking: Booking, make: MakeErrand, words: str) -> None:
    if not services.has_key:
        key = KeyDialog(dialog, services)
        key.accepted.connect(partial(_start, services, dialog, booking, make, words))
        key.open()
        return
    store, limits = services.store, services.settings.limits
    dialog.finish_with(lambda: make(Bookings(store).require(booking.id), words, limits), services.start)
