"""Starts one errand with a yes in advance: "this train, up to €80, once"."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from desktop.grants.advance import advance_yes
from desktop.language.formats import translated
from desktop.runs.commands import Start
from desktop.store.grants import Grants
from desktop.store.store import new_run_id
from desktop.system.clock import local_now
from desktop.ui.grants.terms import GrantPreview, TermsForm
from desktop.ui.kit import Dialog, Line, Scroller, Text, explain, in_background, tr
from desktop.ui.services import Services
from policies.grants import Grant


class AdvanceDialog(Dialog):
    def __init__(self, services: Services, parent: QWidget | None, errand: Errand) -> None:
        super().__init__(parent, tr("Say yes in advance"), width=620)
        self._services, self._errand, self._run = services, errand, new_run_id()
        self.terms = TermsForm(local_now().date(), repeats=False)
        self.terms.suggest(errand, None)
        self._preview = GrantPreview(services, errand)
        about = Text(tr("Handrail goes ahead once without asking, if what it reads on the page fits these limits."))
        self.add(Line(translated(errand.task), "muted"), Scroller(about, self.terms, self._preview))
        self.start = self.offer(tr("Start the errand"), self._start)
        self.terms.changed.connect(self._foresee)
        self._preview.loaded.connect(self._foresee)
        self._foresee()
        self.resize(640, min(680, self.screen().availableSize().height() - 60))
        (self.terms.up_to if self.terms.site.text() else self.terms.site).setFocus()

    def _grant(self) -> Grant:
        return advance_yes(self.terms.terms(), self._run, self._errand.task, local_now())

    def _foresee(self) -> None:
        grant = None
        with suppress(ValueError):
            grant = self._grant()
        self.problem.say("")
        self._preview.tell(self._errand, "", grant, local_now())

    def _start(self) -> None:
        try:
            grant = self._grant()
        except ValueError as error:
            self.problem.say(explain(error))
            return
        self.start.setEnabled(False)
        grants = Grants(self._services.store)
        in_background(self, lambda: grants.give(grant), self._given, self._failed)

    def _given(self, _: Grant) -> None:
        self._services.send(Start(run=self._run, errand=self._errand))
        self.accept()
        self._services.show_run(self._run)

    def _failed(self, error: Exception) -> None:
        self.start.setEnabled(True)
        self.problem.say(explain(error))
