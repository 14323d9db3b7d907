"""A booking as it stands, with what it needs of the person and what they can do about it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Receipt
from desktop.bookings import booking_words, follow_ups
from desktop.bookings.booking import Booking
from desktop.ui.approval.facts import table
from desktop.ui.bookings.forms import ask_to_cancel, ask_to_change
from desktop.ui.bookings.rows import title_of, tone_of
from desktop.ui.kit import STRETCH, Badge, Banner, Card, Text, button, explain, in_background, row, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.kit.outside import copy_button, link_button, save_button
from desktop.ui.kit.pictures import Picture
from desktop.ui.services import Services


class BookingCards:
    """`banner` is where a failure is told."""

    def __init__(self, services: Services, booking: Booking, banner: Banner) -> None:
        self._services, self._booking, self._banner = services, booking, banner

    def needs(self) -> list[Card]:
        awaited = self._booking.awaited
        return [*([self._doubt()] if self._booking.doubt else []), *([self._to_do()] if awaited else [])]

    def standing(self, *more: QWidget) -> Card:
        booking, facts = self._booking, self._booking.facts
        cancelled = booking.state == "cancelled"
        lines = [
            (tr("When"), booking_words.when(facts, date.today())),
            (tr("Where"), booking.where),
            (tr("Address"), facts.place),
            (tr("Price"), booking_words.price(booking)),
            (tr("Reference"), facts.reference),
            (tr("Cancel by"), None if cancelled else facts.cancel_by),
        ]
        heading = Text(title_of(booking), "heading", selectable=True)
        badge = Badge(booking_words.state(booking), tone_of(booking))
        card = Card(row(Text(tr("Your booking"), "small"), STRETCH, badge), heading, table(lines), gap=10)
        card.setAccessibleName(tr("Your booking"))
        if booking.latest.is_persons_word:
            add(card.body, Text(tr("This is your own word. Handrail has not seen the site confirm it."), "muted"))
        add(card.body, flow(*self.buttons(), *more))
        return card

    def buttons(self) -> list[QWidget]:
        services, booking, banner = self._services, self._booking, self._banner
        made: list[QWidget] = []
        if booking.state in ("confirmed", "pending"):
            made.append(button(tr("Change"), lambda: ask_to_change(services, banner, booking), icon="edit"))
            made.append(button(tr("Cancel it"), lambda: ask_to_cancel(services, banner, booking), "danger"))
        if booking.facts.manage_url:
            made.append(link_button(tr("Manage on the site"), booking.facts.manage_url, "plain"))
        if booking.starts:
            name, write = booking_words.file_name(booking) + ".ics", partial(_save_calendar, booking)
            made.append(save_button(tr("Save for my calendar"), "calendar", name, write, banner))
        return made

    def _doubt(self) -> Card:
        settle = partial(follow_ups.settle, self._services.store, self._booking.id)
        return Card(
            Text(tr("Did it go through?"), "heading"),
            Text(booking_words.doubt(self._booking)),
            Text(tr("Look in your e-mail or on the site, and then tell Handrail."), "muted"),
            flow(
                button(tr("It went through"), partial(self._report, partial(settle, True)), icon="check"),
                button(tr("It did not"), partial(self._report, partial(settle, False)), icon="close"),
            ),
            tone="warn",
        )

    def _to_do(self) -> Card:
        awaited = self._booking.awaited
        assert awaited
        card = to_do_card(awaited.facts, partial(self._services.store.picture, awaited.run.id))
        if requested := booking_words.requested(self._booking):
            card.body.insertWidget(1, Text(requested))
        done = partial(self._report, partial(follow_ups.report_done, self._services.store, self._booking.id))
        add(card.body, flow(button(tr("I have done it"), done, "primary", "check")))
        return card

    def _report(self, work: Callable[[], None]) -> None:
        services, banner = self._services, self._banner
        banner.say("")
        in_background(
            banner, work, lambda _: services.bookings_changed.emit(), lambda error: banner.say(explain(error), "bad")
        )


def to_do_card(receipt: Receipt, picture_at: Callable[[str], Path]) -> Card:
    deadline = booking_words.deadline(receipt)
    facts = [(tr("To do"), receipt.to_do), (tr("Deadline"), deadline), (tr("Total"), receipt.amount)]
    card = Card(Text(tr("What is left for you to do"), "heading"), table(facts), tone="warn", gap=10)
    if receipt.payment_picture:
        picture = Picture(tr("The code to scan with your bank’s app"), shape=1).enlargeable()
        picture.setFixedSize(200, 200)
        picture.load(picture_at(receipt.payment_picture))
        add(card.body, row(STRETCH, picture, STRETCH))
    if code := receipt.payment_code:
        words = Text(code, "code", selectable=True)
        add(card.body, row(words, copy_button(code, tr("Payment code"), "plain"), grow=words))
    if code or receipt.payment_picture:
        add(card.body, Text(tr("Taken straight from the page. Check who is being paid before you pay."), "small"))
    return card


def _save_calendar(booking: Booking, path: Path) -> None:
    # Imported late, since its library would slow the window's start.
    from desktop.bookings.calendar_file import calendar_file

    path.write_bytes(calendar_file([booking]))
