"""Rehearses a routine from the form that schedules it, and says there how it went."""

from browser.protocol.errand import Errand
from browser.protocol.events import Approval, Event, Finished, Question, Rejected
from desktop.ui.kit import Banner, button, tr, translated
from desktop.ui.services import Services


class Rehearsing(Banner):
    def __init__(self, services: Services, errand: Errand) -> None:
        self._start = button(tr("Rehearse"), self._rehearse, icon="eye")
        super().__init__(tr("Try it now, up to the last step. Nothing is booked, paid or sent."), "accent", self._start)
        self._services, self._errand, self._run = services, errand, ""
        services.happened.connect(self._hear)

    def _rehearse(self) -> None:
        self._start.setEnabled(False)
        self.say(tr("Rehearsing…"), "accent")
        self._run = self._services.start(
            self._errand.model_copy(update={"rehearsal": True, "schedule": None}), show=False
        )

    def _hear(self, event: Event) -> None:
        if event.run != self._run:
            return
        match event:
            case Approval() | Question():
                self.say(tr("The rehearsal needs an answer. You will find it on the Errands page."), "warn")
            case Finished():
                self.say(translated(event.summary), "good" if event.status == "done" else "bad")
            case Rejected():
                self.say(translated(event.reason), "bad")
        self._start.setEnabled(isinstance(event, Finished | Rejected))
