"""Neither Python nor Qt gives back the 30 MB that the window's pages take. So once the window has been closed, and
nothing is under way or could be lost, Handrail starts afresh in the tray."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu, QWidget

from desktop.ui.kit import in_background
from desktop.ui.kit.background import idle
from desktop.ui.services import Services
from desktop.ui.tray.tray import Tray

QUIET_MS = 30_000
IN_USE = (QMainWindow, QDialog, QMenu)


class Afresh(QObject):
    """Calls `restart` at most once, and only after the schedules have stopped."""

    def __init__(self, services: Services, window: QWidget, tray: Tray, restart: Callable[[], object]) -> None:
        super().__init__(window)
        self._services, self._tray, self._restart = services, tray, restart
        self._quiet = QTimer(self, interval=QUIET_MS)
        self._quiet.timeout.connect(self._consider)
        services.happened.connect(self._put_off)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._quiet.start()
        return False

    def _put_off(self) -> None:
        if self._quiet.isActive():
            self._quiet.start()

    def _consider(self) -> None:
        in_use = any(isinstance(each, IN_USE) and each.isVisible() for each in QApplication.topLevelWidgets())
        unsent = any(self._services.unsent.values())
        # The program is missing while it is being upgraded or removed.
        if in_use or unsent or self._tray.notifier.awaiting_click or not Path(sys.executable).is_file():
            return
        if not idle():
            QTimer.singleShot(250, self, self._consider)
            return
        stop = self._tray.scheduler.stop_if_idle
        in_background(self, self._services.engine.if_idle(stop).result, lambda stopped: stopped and self._restart())
