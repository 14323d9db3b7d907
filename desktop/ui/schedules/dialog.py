"""Sets up or changes one schedule."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from desktop.grants.advance import advance_yes, site_for
from desktop.grants.spending import unattended_words
from desktop.language.formats import FORMATS
from desktop.service import schedule_editing
from desktop.store.grants import Grants
from desktop.store.schedules import Schedule, new_schedule_id
from desktop.store.store import Store
from desktop.system.clock import local_now
from desktop.ui.grants.terms import GrantPreview, TermsForm
from desktop.ui.kit import Dialog, Scroller, Text, explain, in_background, text_box, tr
from desktop.ui.kit.tile import TickBox
from desktop.ui.schedules.rehearsing import Rehearsing
from desktop.ui.schedules.when import WhenForm
from desktop.ui.services import Services
from policies.grants import Grant
from policies.schedule.triggers import Trigger


def schedule_errand(services: Services, parent: QWidget | None, errand: Errand) -> "ScheduleDialog":
    """Opens the dialog for any errand or routine, and shows the Schedules page once it is saved."""
    dialog = ScheduleDialog(services, parent, errand.model_copy(update={"schedule": None}))
    dialog.accepted.connect(lambda: services.show_page("schedules"))
    dialog.open()
    return dialog


class ScheduleDialog(Dialog):
    def __init__(
        self,
        services: Services,
        parent: QWidget | None,
        errand: Errand,
        old: Schedule | None = None,
        old_grant: Grant | None = None,
    ) -> None:
        super().__init__(parent, tr("Change the schedule") if old else tr("Schedule an errand"), width=640)
        self._store, self._errand, self._id = services.store, errand, old.id if old else new_schedule_id()
        self.task = text_box(tr("What should Handrail do?"), tr("Book Tuesday’s 7 pm yoga class on example.org"), 2)
        self.task.setPlainText(errand.task)
        self.task.setReadOnly(errand.kind != "agent")
        self.when = WhenForm(local_now(), errand.start, old)
        self.ahead = TickBox(tr("Say yes in advance, so that it can finish while I am away"))
        self.terms = TermsForm(local_now().date(), repeats=True)
        self._preview = GrantPreview(services, errand)
        self.cap = Text(role="small")
        running = Text(tr("Handrail must be running, and the computer awake. Its window can be closed."), "small")
        rehearsing = [Rehearsing(services, errand)] if errand.kind == "routine" else []
        self.add(Scroller(self.task, *rehearsing, self.when, self.ahead, self.terms, self._preview, self.cap, running))
        in_background(
            self, self._store.settings, lambda read: self.cap.say(unattended_words(read, FORMATS)), self._failed
        )
        in_background(self, services.vault.mailboxes.all, self.when.offer_mailboxes, self._failed)
        self.save = self.offer(tr("Save") if old else tr("Schedule it"), self._save)
        self._foresee()
        if old_grant:
            self.ahead.setChecked(True)
            self.terms.fill(old_grant)
        self._old_grant, self._old_terms = old_grant, self.terms.terms()
        for signal in (self.task.textChanged, self.when.changed, self.terms.changed, self._preview.loaded):
            signal.connect(self._foresee)
        self.ahead.toggled.connect(self._foresee)
        self._foresee()
        self.resize(680, 400)
        self.ahead.toggled.connect(self._make_room)
        self._make_room()

    def _make_room(self) -> None:
        self.grow_to(900 if self.ahead.isChecked() else 640)

    def _edited(self) -> Errand:
        return self._errand.model_copy(update={"task": self.task.toPlainText().strip()})

    def _grant(self) -> Grant | None:
        if not self.ahead.isChecked():
            return None
        return advance_yes(self.terms.terms(), self._id, self._edited().task, local_now())

    def _foresee(self) -> None:
        """While the form is half filled in, it says what holds without the missing part."""
        errand = self._edited()
        trigger: Trigger | None = None
        grant = None
        with suppress(ValueError):
            trigger = self.when.trigger()
        if trigger or not self.terms.site.text():
            self.terms.suggest(errand, trigger)
        with suppress(ValueError):
            grant = self._grant()
        self.terms.setVisible(self.ahead.isChecked())
        self.problem.say("")
        self._preview.tell(errand, site_for(errand, trigger), grant, local_now())

    def _save(self) -> None:
        # A yes whose terms are unchanged is left alone, and so keeps its count.
        kept = self._old_grant is not None and self.ahead.isChecked() and self.terms.terms() == self._old_terms
        try:
            trigger, grant = self.when.trigger(), None if kept else self._grant()
        except ValueError as error:
            self.problem.say(explain(error))
            return
        choices = {"exact": self.when.is_exact, "catch_up": self.when.catch_up.isChecked()}
        draft = Schedule.model_validate({"id": self._id, "errand": self._edited(), "trigger": trigger, **choices})
        revoked = None if self.ahead.isChecked() else self._old_grant
        self.save.setEnabled(False)
        in_background(self, partial(_write, self._store, draft, grant, revoked), lambda _: self.accept(), self._failed)

    def _failed(self, error: Exception) -> None:
        self.save.setEnabled(True)
        self.problem.say(explain(error))


def _write(store: Store, draft: Schedule, grant: Grant | None, revoked: Grant | None) -> None:
    if revoked:
        Grants(store).revoke(revoked.id)
    schedule_editing.save(store, draft, grant, local_now())
