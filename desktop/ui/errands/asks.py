"""What a run is waiting to hear from the person."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from browser.protocol.events import Approval, Question
from desktop.language.formats import translated
from desktop.runs.commands import Answer
from desktop.ui.approval.dialog import ApprovalDialog, wording
from desktop.ui.errands.rows import title_of
from desktop.ui.errands.shown_run import ShownRun
from desktop.ui.kit import STRETCH, Card, Text, button, clear, column, field, row, tr
from desktop.ui.kit.tile import Tile
from desktop.ui.services import Services


class Asks(QWidget):
    """`typing` says whether the person is in the middle of a message, which a dialog must not cut into."""

    def __init__(self, services: Services, shown_run: ShownRun, typing: Callable[[], bool]) -> None:
        super().__init__()
        self._services, self._shown_run, self._typing = services, shown_run, typing
        self._shown: Approval | Question | None = None
        self._dialog: ApprovalDialog | None = None
        self._just_opened = True
        self._inside = column()
        self.setLayout(self._inside)
        self.hide()
        shown_run.changed.connect(self._follow)

    def review(self) -> None:
        """Opens the approval, if there is one."""
        asked, stored = self._shown, self._shown_run.stored
        if self._dialog or not isinstance(asked, Approval) or stored is None:
            return
        picture = self._services.store.picture(asked.run, asked.picture) if asked.picture else None
        self._dialog = ApprovalDialog(self, asked, title_of(stored), picture, self._services.send)
        self._dialog.finished.connect(self._closed)
        self._dialog.open()

    def dismiss(self) -> None:
        """Closing it answers nothing."""
        if self._dialog:
            self._dialog.reject()

    def _closed(self) -> None:
        self._dialog = None

    def _follow(self) -> None:
        asked, invited = self._shown_run.ask, self._just_opened
        self._just_opened = invited and self._shown_run.stored is None
        if asked == self._shown:
            return
        self.dismiss()
        self._shown = asked
        clear(self._inside)
        self.setVisible(asked is not None)
        if isinstance(asked, Question):
            self._inside.addWidget(self._question(asked))
        elif asked:
            self._inside.addWidget(self._approval(asked))
            if (invited or self._in_front()) and self.isVisible() and not QApplication.activeModalWidget():
                self.review()

    def _in_front(self) -> bool:
        """A new dialog gets the keyboard whatever it asks for, so it waits while another program has it."""
        return self.isActiveWindow() and not self._typing() and self._shown_run.state != "taken_over"

    def _approval(self, asked: Approval) -> Card:
        review = button(tr("Look and decide"), self.review, "primary", "shield")
        heading = Text(wording(asked.deal)[0], "heading")
        return Card(heading, Text(translated(asked.summary)), row(review, STRETCH), tone="warn")

    def _question(self, asked: Question) -> Card:
        words = field(tr("Your answer"), hint=tr("Your answer"))
        words.setAccessibleDescription(translated(asked.text))
        send = partial(self._send_typed, asked, words)
        words.returnPressed.connect(send)
        choices = [
            Tile(translated(choice), partial(self._pick, asked, place), "pointer", 9)
            for place, choice in enumerate(asked.choices, 1)
        ]
        typed = row(words, button(tr("Answer"), send, "primary"), grow=words)
        heading = Text(tr("Handrail has a question"), "heading")
        return Card(heading, Text(translated(asked.text), selectable=True), *choices, typed, tone="warn")

    def _send_typed(self, asked: Question, words: QLineEdit) -> None:
        if words.text().strip():
            self._services.send(Answer(run=asked.run, approval=asked.approval, text=words.text()))
        else:
            words.setFocus()

    def _pick(self, asked: Question, place: int) -> None:
        self._services.send(Answer(run=asked.run, approval=asked.approval, choice=place))
