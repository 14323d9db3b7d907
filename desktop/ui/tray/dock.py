"""Tells a click on the macOS Dock's icon from the other ways in which Handrail comes to the front."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication


class Dock(QObject):
    """Qt has no signal for the click. It says that the app is active although it already was, and only then.

    A start, a dialog or a switch from another app makes it active just once.
    """

    clicked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        self._state = app.applicationState()
        app.applicationStateChanged.connect(self._changed)

    def _changed(self, state: Qt.ApplicationState) -> None:
        before, self._state = self._state, state
        if before == state == Qt.ApplicationState.ApplicationActive:
            self.clicked.emit()
