"""Neither Python nor Qt gives back the 30 MB that the window's pages take. So once the window has been closed, or
Handrail has grown some other way, it starts afresh in the tray: but never while anything is under way or could be lost.
"""

import mmap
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
MOST_GROWTH = 8_000_000
IN_USE = (QMainWindow, QDialog, QMenu)


def resident() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE


class Afresh(QObject):
    """Calls `restart` only after the schedules have stopped. For Linux."""

    def __init__(self, services: Services, window: QWidget, tray: Tray, restart: Callable[[], object]) -> None:
        super().__init__(window)
        self._services, self._tray, self._restart = services, tray, restart
        self._window_used = False
        self._at_rest = 0
        self._quiet = QTimer(self, interval=QUIET_MS)
        self._quiet.timeout.connect(self._consider)
        self._quiet.start()
        services.happened.connect(self._put_off)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self._window_used = True
            self._put_off()
        return False

    def _put_off(self) -> None:
        self._quiet.start()

    def _consider(self) -> None:
        self._at_rest = self._at_rest or resident()
        if not self._window_used and resident() <= self._at_rest + MOST_GROWTH:
            return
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
