"""One booking: how it stands, and its history."""

from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from desktop.bookings import booking_words
from desktop.bookings.attempts import Attempt
from desktop.bookings.booking import Booking
from desktop.bookings.bookings import GONE, Bookings
from desktop.ui.bookings.cards import BookingCards
from desktop.ui.bookings.keep_answers import offer_to_keep
from desktop.ui.kit import Page, Text, clear, column, confirm, explain, in_background, moment, tr, translated
from desktop.ui.kit.controls import icon_button
from desktop.ui.kit.refreshing import SELDOM_MS, Refreshing
from desktop.ui.kit.tile import RowButton
from desktop.ui.services import Services
from desktop.vault.details import People


class _Found(NamedTuple):
    booking: Booking | None
    saved: People
    today: date


class BookingPage(Page):
    def __init__(self, services: Services, id: str) -> None:
        super().__init__(tr("Booking"), "", icon_button("trash", tr("Delete from Handrail"), self._ask_to_delete))
        self._services, self._runs = services, list[str]()
        self.header.insertWidget(0, icon_button("back", tr("Back to errands"), self._go_back))
        store, details = services.store, services.vault.people

        def read() -> _Found:
            return _Found(Bookings(store).get(id), details.ordinary(), date.today())

        self._refreshing = Refreshing(self, read, self._draw, partial(self.banner.say, tone="bad"), SELDOM_MS)
        services.bookings_changed.connect(self._refreshing.now)
        services.live_changed.connect(self._refreshing.now)
        QShortcut(QKeySequence(Qt.Modifier.ALT | Qt.Key.Key_Left), self, self._go_back)

    def _draw(self, found: _Found) -> None:
        clear(self.body)
        if (booking := found.booking) is None:
            self._runs = []
            self.add(Text(translated(GONE), "muted"))
            return
        self._runs = booking.runs
        cards = BookingCards(self._services, booking, self.banner)
        self.add(*cards.needs(), cards.standing(), *offer_to_keep(self._services, booking, found.saved))
        history = (self._history_row(booking, attempt) for attempt in reversed(booking.attempts))
        self.add(6, Text(tr("History and receipts"), "heading"), column(*history, gap=6))

    def _history_row(self, booking: Booking, attempt: Attempt) -> RowButton:
        happened, receipt = booking_words.happened(booking, attempt), attempt.receipt
        facts = [booking_words.when(receipt), receipt.amount] if receipt and attempt.effect != "cancelled" else []
        title = " · ".join(filter(None, (happened, *facts)))
        asked = tr("{when}, you asked: {wish}").format(when=moment(attempt.at), wish=translated(attempt.wish)[:200])
        inside = column(Text(title, "strong"), Text(asked, "small"), gap=1, margin=12)
        made = RowButton(inside, partial(self._services.show_run, attempt.run.id))
        made.setAccessibleName(f"{title}. {asked}")
        return made

    def _go_back(self) -> None:
        self._services.show_page("errands")

    def _ask_to_delete(self) -> None:
        words = tr("Its history, receipts and pictures are deleted for good. This does not cancel it at the site.")
        confirm(self, tr("Delete this booking from Handrail?"), words, tr("Delete"), self._delete)

    def _delete(self) -> None:
        work = partial(Bookings(self._services.store).delete_runs, *self._runs)
        in_background(self, work, lambda _: self._go_back(), lambda error: self.banner.say(explain(error), "bad"))
