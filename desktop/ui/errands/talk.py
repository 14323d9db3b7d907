"""The line in which the person says something to a run."""

from PySide6.QtWidgets import QWidget

from browser.protocol.events import Event, Question, Said
from desktop.engine.commands import Say
from desktop.ui.errands.story import Story
from desktop.ui.kit import button, field, row, tr
from desktop.ui.services import Services


def takes_replies(story: Story) -> bool:
    return story.stored is not None and story.stored.errand.kind in ("agent", "routine")


class Talk(QWidget):
    """Words stay in the line until the run has stored them, and outlast a visit to another page."""

    def __init__(self, services: Services, story: Story) -> None:
        super().__init__()
        self._services, self._story = services, story
        self._sent: str | None = None
        self.words = field(tr("Your message"), services.unsent.get(story.run, ""))
        self.words.returnPressed.connect(self._send)
        self.words.textChanged.connect(self._keep)
        self.setLayout(row(self.words, button(tr("Send"), self._send, icon="send"), grow=self.words))
        self.hide()
        story.changed.connect(self._follow)
        story.added.connect(self._hear)
        story.refused.connect(self._refused)

    def typing(self) -> bool:
        return self.words.hasFocus() and bool(self.words.text())

    def begin(self, words: str) -> None:
        self.words.setText(self.words.text() or words)
        self.words.setFocus()

    def _keep(self, words: str) -> None:
        self._services.unsent[self._story.run] = words

    def _follow(self) -> None:
        story = self._story
        # Replay reads no messages. Beside a question's own field, a second one would be mistaken for it.
        listening = story.uses_model or story.cost_usd > 0 or not story.live
        asked = isinstance(story.ask, Question) and not self.words.text()
        self.setVisible(takes_replies(story) and listening and not asked and story.state != "running")
        live, ended = tr("Tell Handrail something while it works"), tr("Reply, for example: Actually, make it 8 pm")
        self.words.setPlaceholderText(live if story.live else ended)

    def _send(self) -> None:
        if (words := self.words.text().strip()) and words != self._sent:
            self._sent = words
            self._services.send(Say(run=self._story.run, text=words))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Said) and event.text == self._sent:
            self._sent = None
            self.words.setText(self.words.text().strip().removeprefix(event.text))

    def _refused(self) -> None:
        self._sent = None
