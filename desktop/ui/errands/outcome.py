"""How a run ended, and what the person can do next."""

from functools import partial

from PySide6.QtWidgets import QWidget

from browser.agent import faults
from browser.driver.installed import MISSING, WILL_NOT_START
from browser.protocol.errand import Errand, Receipt
from desktop.bookings.booking import Booking
from desktop.language.formats import translated
from desktop.runs.commands import Resume
from desktop.ui.bookings.cards import BookingCards, to_do_card
from desktop.ui.bookings.keep_answers import offer_to_keep
from desktop.ui.errands.kept_files import files_card
from desktop.ui.errands.receipt import receipt_card, receipt_details
from desktop.ui.errands.shown_run import ShownRun
from desktop.ui.kit import Banner, Card, Icon, Text, button, clear, column, row, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.kit.outside import copy_button, folder_button, link_button
from desktop.ui.kit.pictures import Picture
from desktop.ui.kit.theme import scaled
from desktop.ui.schedules.offers import repeat_buttons
from desktop.ui.services import Services
from desktop.ui.setup.key import KeyDialog
from desktop.ui.statuses import standing
from desktop.vault.vault import NO_KEY
from policies.messages import Message

RESUMABLE = ("interrupted", "waiting", "failed", "stopped")
MENDED_IN_SETTINGS = (NO_KEY, MISSING, WILL_NOT_START, *faults.MENDED_IN_SETTINGS)


def is_mended_in_settings(told: object) -> bool:
    """Whether it is one of those messages, or holds one. A page's words never are."""
    if not isinstance(told, Message):
        return False
    return told in MENDED_IN_SETTINGS or any(map(is_mended_in_settings, told.values.values()))


class Outcome(QWidget):
    """`banner` is where a failure is told."""

    def __init__(self, services: Services, shown_run: ShownRun, banner: Banner) -> None:
        super().__init__()
        self._services, self._shown_run, self._banner = services, shown_run, banner
        self._picture_at = partial(services.store.picture, shown_run.run)
        self._shown: object = None
        self._inside = column(gap=12)
        self.setLayout(self._inside)
        shown_run.changed.connect(self._follow)
        services.settings_changed.connect(self._follow)

    def _follow(self) -> None:
        shown_run = self._shown_run
        ended = shown_run.stored is not None and not shown_run.live and shown_run.state != "running"
        facts = (
            (
                shown_run.state,
                shown_run.finished,
                shown_run.ask,
                shown_run.answers,
                shown_run.booking,
                self._services.has_key,
            )
            if ended
            else None
        )
        if facts != self._shown:
            self._shown = facts
            clear(self._inside)
            if ended and shown_run.stored:
                add(self._inside, *filter(None, self._cards(shown_run.stored.errand)))

    def _cards(self, errand: Errand) -> list[QWidget | None]:
        """First what stands at the site, and only then how the run itself ended."""
        shown_run, finished = self._shown_run, self._shown_run.finished
        receipt = finished.receipt if finished else None
        earlier = [each for each in reversed(shown_run.receipts) if each is not receipt]
        if shown_run.booking:
            first = self._booking(shown_run.booking, receipt, errand)
        elif receipt and errand.kind == "practice":
            first = [self._receipt(receipt), self._after_practice(), self._ending(errand)]
        else:
            to_do = to_do_card(receipt, self._picture_at) if receipt and shown_run.state == "pending" else None
            first = [self._ending(errand), to_do, self._receipt(receipt)]
        return [
            *first[:2],
            *self._results(),
            *first[2:],
            self._own_browser(finished.own_browser) if finished and finished.own_browser else None,
            receipt_details(receipt, self._picture_at) if receipt else self._last_page(),
            *(
                card
                for each in earlier
                for card in (self._receipt(each, tr("Earlier receipt")), receipt_details(each, self._picture_at))
            ),
        ]

    def _results(self) -> list[Card]:
        finished, cards = self._shown_run.finished, []
        if finished and finished.table:
            from desktop.ui.errands.given_table import table_card  # It loads openpyxl.

            cards.append(table_card(finished.table, self._banner))
        return [*cards, files_card(finished.files, self._banner)] if finished and finished.files else cards

    def _booking(self, booking: Booking, receipt: Receipt | None, errand: Errand) -> list[QWidget | None]:
        services, cards = self._services, BookingCards(self._services, booking, self._banner)
        if receipt and receipt == booking.facts and booking.state != "cancelled" and not booking.revision:
            keep = offer_to_keep(services, booking, self._shown_run.saved)
            return [*cards.needs(), self._receipt(receipt, "", *cards.buttons()), *keep, self._ending(errand)]
        history = button(tr("See its history"), partial(services.show_booking, booking.id), "quiet", "clock")
        return [*cards.needs(), cards.standing(history), self._ending(errand), self._receipt(receipt)]

    def _receipt(self, receipt: Receipt | None, title: str = "", *buttons: QWidget) -> Card | None:
        title = title or tr("Receipt")
        return receipt_card(receipt, title, buttons, self._picture_at, self._banner) if receipt else None

    def _ending(self, errand: Errand) -> Card:
        shown_run = self._shown_run
        words, tone, icon = standing(shown_run.state)
        heading = Text(words, "heading")
        summary = translated(shown_run.finished.summary) if shown_run.finished else self._interruption()
        card = Card(row(Icon(icon, tone, 22), heading, grow=heading), Text(summary, selectable=True), tone=tone)
        if shown_run.state == "unconfirmed" and not shown_run.booking:
            card.body.addWidget(Text(tr("The site did not confirm this. Check there, or in your e-mail."), "muted"))
        if buttons := self._next_steps(errand):
            card.body.addLayout(flow(*buttons))
        return card

    def _interruption(self) -> str:
        commits = self._shown_run.commits
        unsure = [commit for commit in commits if commit.state == "sending"]
        if unsure:
            sent = tr("Something may have been sent to {site}. Handrail will not send it again without asking you.")
        else:
            sent = tr("Something was sent to {site} before that.") if commits else tr("Nothing had been sent.")
        site = (unsure or commits)[-1].deal.site if commits else ""
        return tr("Handrail or the computer closed in the middle of this errand.") + " " + sent.format(site=site)

    def _next_steps(self, errand: Errand) -> list[QWidget]:
        services, shown_run = self._services, self._shown_run
        buttons: list[QWidget] = []
        if shown_run.state in RESUMABLE and shown_run.ask is None and errand.kind != "assistant":
            onward = tr("Try again") if shown_run.state == "failed" else tr("Go on")
            buttons.append(button(onward, lambda: services.send(Resume(run=shown_run.run)), "primary", "play"))
        if shown_run.state == "failed" and shown_run.finished and is_mended_in_settings(shown_run.finished.summary):
            buttons.append(button(tr("Open Settings"), lambda: services.show_page("settings")))
        # Version 0.1.0 left its downloads with the run.
        downloads = services.store.journal(shown_run.run).downloads
        if not (shown_run.finished and shown_run.finished.files) and any(downloads.glob("*")):
            buttons.append(folder_button(tr("Show downloaded files"), downloads))
        if (finished := shown_run.finished) and not errand.follows:
            # Imported late, since routines and sheets would slow the window's start.
            from desktop.ui.routines.offers import routine_buttons

            buttons += [*routine_buttons(services, errand, finished), *repeat_buttons(services, errand, finished)]
        return buttons

    def _own_browser(self, address: str) -> Card:
        card = Card(
            Text(tr("Finish in your own browser"), "heading"),
            Text(tr("This site does not let Handrail in. Open it yourself, and copy your answers from here."), "muted"),
            Text(address, "small", selectable=True),
            flow(link_button(tr("Finish in my own browser"), address, "primary"), copy_button(address, tr("Address"))),
        )
        for answer in self._shown_run.answers:
            if answer.source != "vault" and answer.value:
                words = column(Text(answer.label, "small"), Text(answer.value, selectable=True), gap=0)
                card.body.addLayout(row(words, copy_button(answer.value, answer.label), grow=words))
        return card

    def _after_practice(self) -> Card:
        services = self._services
        if services.has_key:
            onward = button(tr("Start a real errand"), lambda: services.compose_wanted.emit(""), "primary")
        else:
            onward = button(tr("Set up your key"), lambda: KeyDialog(self, services).open(), "primary")
        words = Text(tr("That was only practice. A real errand goes the same way, with Claude finding the steps."))
        return Card(words, flow(onward))

    def _last_page(self) -> Card | None:
        if not self._shown_run.picture:
            return None
        picture = Picture(tr("The last page")).enlargeable()
        picture.setMaximumSize(scaled(560), scaled(350))
        picture.load(self._picture_at(self._shown_run.picture))
        return Card(Text(tr("The last page"), "strong"), picture)
