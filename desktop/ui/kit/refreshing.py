"""Keeps a screen true to the store, which the scheduler, running errands and the terminal all change."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from desktop.ui.kit.background import explain, in_background

T = TypeVar("T")
EVERY_MS, SELDOM_MS = 5000, 60_000


class Refreshing(QObject, Generic[T]):
    """Reads only while the screen is shown, and draws only what has changed, so that the keyboard keeps its place."""

    def __init__(
        self,
        screen: QWidget,
        read: Callable[[], T],
        draw: Callable[[T], None],
        complain: Callable[[str], None],
        every_ms: int = EVERY_MS,
    ) -> None:
        super().__init__(screen)
        self._read, self._draw, self._complain = read, draw, complain
        self._shown: T | None = None
        self._asked = 0
        self._timer = QTimer(self, interval=every_ms)
        self._timer.timeout.connect(self.now)
        screen.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._timer.start()
            self.now()
        elif event.type() == QEvent.Type.Hide:
            self._timer.stop()
        return False

    def now(self) -> None:
        asked = self._asked = self._asked + 1
        in_background(self, self._read, lambda found: self._arrived(asked, found), self._failed)

    def after(self, change: Callable[[], object]) -> None:
        """Makes a change off the Qt thread, and shows the result."""
        self._complain("")
        in_background(self, change, lambda _: self.now(), self._failed)

    def _arrived(self, asked: int, found: T) -> None:
        if asked == self._asked and found != self._shown:
            self._shown = found
            self._draw(found)

    def _failed(self, error: Exception) -> None:
        self._complain(explain(error))
