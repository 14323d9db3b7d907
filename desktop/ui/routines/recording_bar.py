"""Stays above the browser while the person shows an errand or signs in, with the buttons that end that."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from browser.protocol.events import Answered, Event, Finished, Question
from desktop.routines.invitation import INVITATION, TO_SIGN_IN
from desktop.runs.commands import Answer
from desktop.ui.kit import Icon, Text, button, row, tr, translated
from desktop.ui.services import Services
from policies.messages import has_id


class RecordingBars(QObject):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self._services, self._parent = services, parent
        self._bars: dict[str, QWidget] = {}
        services.happened.connect(self._hear)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Question | Answered | Finished) and (bar := self._bars.pop(event.run, None)):
            bar.hide()
            bar.deleteLater()
        if isinstance(event, Question) and any(has_id(event.text, each) for each in (INVITATION, TO_SIGN_IN)):
            self._bars[event.run] = self._show(event)

    def _show(self, asked: Question) -> QWidget:
        bar = QWidget(self._parent, Qt.WindowType.Tool | Qt.WindowType.WindowStaysOnTopHint)
        showing = has_id(asked.text, INVITATION)
        bar.setWindowTitle(tr("Handrail is watching") if showing else "Handrail")
        for attribute in (Qt.WidgetAttribute.WA_ShowWithoutActivating, Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow):
            bar.setAttribute(attribute)
        buttons = [
            button(translated(choice), partial(self._pick, asked, place), "primary" if place == 1 else "plain")
            for place, choice in enumerate(asked.choices, 1)
        ]
        words = Text(tr("When the site has confirmed it:") if showing else tr("Sign in, and then:"), wrap=False)
        bar.setLayout(row(Icon("eye", "accent"), words, *buttons, margin=10))
        bar.adjustSize()
        room = bar.screen().availableGeometry()
        bar.move(room.center().x() - bar.width() // 2, room.bottom() - bar.height() - 50)
        bar.show()
        return bar

    def _pick(self, asked: Question, place: int) -> None:
        self._services.send(Answer(run=asked.run, approval=asked.approval, choice=place))
        self._services.show_run(asked.run)
