"""The line in which the person says something to a run."""

from PySide6.QtWidgets import QWidget

from browser.protocol.events import Event, Question, Said
from desktop.runs.commands import Say
from desktop.ui.errands.shown_run import ShownRun
from desktop.ui.kit import button, field, row, tr
from desktop.ui.services import Services


class ReplyBox(QWidget):
    """Words stay in the line until the run has stored them, and outlast a visit to another page."""

    def __init__(self, services: Services, shown_run: ShownRun) -> None:
        super().__init__()
        self._services, self._shown_run = services, shown_run
        self._sent: str | None = None
        self.words = field(tr("Your message"), services.unsent.get(shown_run.run, ""))
        self.words.returnPressed.connect(self._send)
        self.words.textChanged.connect(self._keep)
        self.setLayout(row(self.words, button(tr("Send"), self._send, icon="send"), grow=self.words))
        self.hide()
        shown_run.changed.connect(self._follow)
        shown_run.added.connect(self._hear)
        shown_run.refused.connect(self._refused)

    def typing(self) -> bool:
        return self.words.hasFocus() and bool(self.words.text())

    def _keep(self, words: str) -> None:
        self._services.unsent[self._shown_run.run] = words

    def _follow(self) -> None:
        shown_run = self._shown_run
        # Replay reads no messages. Beside a question's own field, a second one would be mistaken for it.
        listening = shown_run.uses_model or shown_run.cost_usd > 0 or not shown_run.live
        asked = isinstance(shown_run.ask, Question) and not self.words.text()
        takes_replies = shown_run.stored is not None and shown_run.stored.errand.takes_replies
        self.setVisible(takes_replies and listening and not asked and shown_run.state != "running")
        live, ended = tr("Tell Handrail something while it works"), tr("Reply, for example: Actually, make it 8 pm")
        self.words.setPlaceholderText(live if shown_run.live else ended)

    def _send(self) -> None:
        if (words := self.words.text().strip()) and words != self._sent:
            self._sent = words
            self._services.send(Say(run=self._shown_run.run, text=words))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Said) and event.text == self._sent:
            self._sent = None
            self.words.setText(self.words.text().strip().removeprefix(event.text))

    def _refused(self) -> None:
        self._sent = None
