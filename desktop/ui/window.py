"""The window's frame. It imports little, so that it is on the screen before the rest of Handrail has loaded."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from desktop.ui.kit import EmptyState, button, confirm, tr
from desktop.ui.kit.tabbing import tab
from desktop.ui.kit.theme import scaled
from desktop.ui.services import Services


class Window(QMainWindow):
    """`leave` ends the app, and `retry` tries again to open the store."""

    def __init__(self, leave: Callable[[], object], retry: Callable[[], object]) -> None:
        super().__init__()
        self._leave, self._retry = leave, retry
        self._services: Services | None = None
        self.setWindowTitle("Handrail")
        self.setMinimumSize(860, 540)
        self.resize(QSize(scaled(1200), scaled(780)).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self._wait()
        QShortcut(QKeySequence("Ctrl+Q"), self, self.ask_to_quit)
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)

    def furnish(self, services: Services, workspace: QWidget) -> None:
        self._services = services
        self.setCentralWidget(workspace)
        workspace.show()
        workspace.setFocus()
        pages = services.page_wanted, services.run_wanted, services.booking_wanted, services.compose_wanted
        for wanted in (services.window_wanted, *pages):
            wanted.connect(self.come_forward)
        services.quit_wanted.connect(self.ask_to_quit)

    def explain(self, problem: str) -> None:
        again = button(tr("Try again"), self._try_again, "primary")
        self.setCentralWidget(EmptyState("warning", tr("Handrail could not start"), problem, again))

    def come_forward(self) -> None:
        """Only ever for something that the person did, since it takes the keyboard."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        front = QApplication.activeModalWidget() or self
        if not front.isActiveWindow():
            front.raise_()
            front.activateWindow()

    def ask_to_quit(self) -> None:
        if not (self._services and self._services.has_own_runs()):
            self._leave()
            return
        self.come_forward()
        if not self.findChild(QDialog, "quitting"):
            words = tr("An errand is still running. It will stop where it is, and you can go on with it next time.")
            confirm(self, tr("Quit Handrail?"), words, tr("Quit"), self._leave).setObjectName("quitting")

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab(self, next)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._services and self._services.keep_running():
            return
        event.setAccepted(not (self._services and self._services.has_own_runs()))
        self.ask_to_quit()

    def _wait(self) -> None:
        self.setCentralWidget(EmptyState("handrail", "Handrail", tr("Getting ready…")))

    def _try_again(self) -> None:
        self._wait()
        self._retry()
