"""Offers, once for each booking, to keep the person's own answers in My details."""

from collections.abc import Callable
from functools import partial

from desktop.bookings.booking import Booking
from desktop.bookings.own_answers import keep, note_offered, worth_keeping
from desktop.ui.kit import Card, Text, button, choice, explain, field, in_background, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.kit.tile import TickBox
from desktop.ui.services import Services
from desktop.vault.details import People
from policies.private_details import ME


def offer_to_keep(services: Services, booking: Booking, saved: People) -> list[Card]:
    answers = worth_keeping(booking, saved)
    return [KeepAnswers(services, booking, answers, list(saved))] if answers else []


class KeepAnswers(Card):
    def __init__(self, services: Services, booking: Booking, answers: dict[str, str], people: list[str]) -> None:
        about = tr("Handrail can keep these in My details, so that it need not ask you next time.")
        super().__init__(Text(tr("Keep your answers?"), "heading"), Text(about, "muted"))
        self._services, self._booking, self._answers = services, booking, answers
        self._ticks = {label: TickBox(f"{label}: {value}") for label, value in answers.items()}
        for tick in self._ticks.values():
            tick.setChecked(True)
        whose = {person: person for person in (ME, *people)} | {ME: tr("They are mine"), "": tr("Someone else’s")}
        self._whose = choice(tr("Whose details are these?"), whose, ME)
        self._name = field(tr("Whose?"), hint=tr("A name, such as Ana or My son"))
        self._whose.currentIndexChanged.connect(lambda: self._name.setVisible(not self._whose.currentData()))
        self._problem = Text(role="error")
        buttons = button(tr("Keep them"), self._keep, "primary"), button(tr("No, thanks"), self._decline)
        add(self.body, *self._ticks.values(), flow(self._whose), self._name, self._problem, flow(*buttons))
        self._name.hide()
        self._problem.hide()

    def _keep(self) -> None:
        chosen = {label: value for label, value in self._answers.items() if self._ticks[label].isChecked()}
        self._answer(partial(keep, self._services.vault.people, self._whose.currentData() or self._name.text(), chosen))

    def _decline(self) -> None:
        self._answer(lambda: None)

    def _answer(self, save: Callable[[], None]) -> None:
        services, booking = self._services, self._booking

        def work() -> None:
            save()
            note_offered(services.store, booking)

        in_background(self, work, lambda _: services.bookings_changed.emit(), lambda e: self._problem.say(explain(e)))
