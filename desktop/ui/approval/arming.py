"""Keeps a key or a click that was meant for another window from answering a dialog."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

QUIET_MS = 900
_ARRIVALS = (QEvent.Type.Show, QEvent.Type.WindowActivate)
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Arming(QObject):
    """The dialog takes input only once it has been in front for a moment with no key pressed.

    Someone who is still typing keeps it disarmed for as long as they type.
    """

    changed = Signal(bool)

    def __init__(self, dialog: QWidget) -> None:
        super().__init__(dialog)
        self.armed = False
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(lambda: self._set(True))
        for widget in (dialog, *dialog.findChildren(QWidget)):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ARRIVALS and watched is self.parent():
            self._disarm()
        elif isinstance(watched, QLineEdit):
            return False
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            # Nothing here takes letters, so a letter shows that the person is typing to something else.
            if not self.armed or (event.text().strip() and event.text().isprintable()):
                self._disarm()
                return True
        elif event.type() in _CLICKS and watched.inherits("QAbstractButton"):
            return not self.armed
        return False

    def _disarm(self) -> None:
        self._set(False)
        self._quiet.start()

    def _set(self, armed: bool) -> None:
        self.armed = armed
        self.changed.emit(armed)
