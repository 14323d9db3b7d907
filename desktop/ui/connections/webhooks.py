"""The schedules that another program on this computer can start."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from desktop.service import schedule_editing
from desktop.service.webhook import try_hook, url_and_token
from desktop.store.schedules import Schedule, Schedules
from desktop.store.troubles import troubles
from desktop.ui.connections.tab import ConnectionTab
from desktop.ui.kit import EmptyState, button, tr
from desktop.ui.kit.outside import copy_button
from desktop.ui.schedules.dialog import ScheduleDialog
from desktop.ui.services import Services
from policies.schedule.triggers import Webhook


class Hooked(NamedTuple):
    schedule: Schedule
    url: str
    token: str
    trouble: str | None


class WebhooksTab(ConnectionTab[Hooked]):
    def __init__(self, services: Services) -> None:
        about = tr("Another program on this computer can start an errand that you have set up. Web pages cannot.")
        self._services, self._store, self._vault = services, services.store, services.vault
        super().__init__(about, self._hooked, button(tr("Add a webhook"), self._add, "primary", "plus"))

    def _hooked(self) -> list[Hooked]:
        store, noted = self._store, troubles(self._store)
        schedules = (each for each in Schedules(store).all() if isinstance(each.trigger, Webhook))
        return [Hooked(each, *url_and_token(store, self._vault, each.id), noted.get(each.id)) for each in schedules]

    def widgets(self) -> list[QWidget]:
        about = tr("You need one only if a program asks you for a webhook's address.")
        return [*map(self._row, self.items)] or [EmptyState("plug", tr("No program can start an errand."), about)]

    def _add(self) -> None:
        dialog = ScheduleDialog(self._services, self, Errand(task="", limits=self._services.settings.limits))
        dialog.when.way.setCurrentIndex(dialog.when.way.findData("webhook"))
        self.edit(dialog)

    def _row(self, hooked: Hooked) -> QWidget:
        id, name = hooked.schedule.id, hooked.schedule.errand.task[:80]
        how = tr("The program sends a POST to {address}, with the token and a new Idempotency-Key each time.")
        copies = (hooked.url, tr("Address"), tr("Copy the address")), (hooked.token, tr("Token"), tr("Copy the token"))
        effect = tr("Its schedule is deleted, and its token stops working.")
        return self.card(
            *("plug", name, how.format(address=hooked.url), hooked.trouble),
            self.test_button(name, partial(try_hook, self._store, self._vault, id)),
            *(copy_button(value, what, label=label) for value, what, label in copies),
            self.remove_button(name, effect, partial(schedule_editing.remove, self._store, id)),
        )
