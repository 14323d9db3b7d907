"""Starts the app: the window at once, and the store and the engine behind it."""

import importlib
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QSocketNotifier, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from desktop.store.appearance import appearance
from desktop.store.home import data_folder
from desktop.store.log import start_log
from desktop.system.program import own_command
from desktop.ui import language
from desktop.ui.kit import explain, icon, in_background, theme
from desktop.ui.services import Services
from desktop.ui.tray.deferred import DeferredWorkspace
from desktop.ui.tray.instance import claim
from desktop.ui.window import Window

log = logging.getLogger(__name__)
AFRESH = 75
"""What Qt's loop ends with when Handrail is to start again."""


class Session(QObject):
    """One window on one data folder. `services` is None until the store has opened."""

    restart_wanted = Signal()

    def __init__(self, home: Path, leave: Callable[[], object], background: bool = False, apart: bool = False) -> None:
        super().__init__()
        self._home, self._background, self._apart = home, background, apart
        self._theme, chosen = appearance(home)
        language.speak(chosen)
        theme.apply(self._theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self.services: Services | None = None
        self.window = Window(leave, self._open)
        if not background:
            self.window.show()
        # The import holds the interpreter, so the window is drawn first.
        QTimer.singleShot(0 if background else 50, self, self._open)

    def close(self) -> None:
        """Parks the running errands, and waits for their browsers to close."""
        self.window.hide()
        if self.services:
            self.services.engine.close()
            self.services.store.close()

    def _open(self) -> None:
        home, apart, thread = self._home, self._apart, self.thread()
        slow_to_import = ["desktop.ui.tray.afresh", *([] if self._background else ["desktop.ui.workspace"])]

        def load() -> Services:
            for name in slow_to_import:
                importlib.import_module(name)
            services = Services.open(home, apart)
            services.moveToThread(thread)
            return services

        in_background(self, load, self._opened, self._failed)

    def _opened(self, services: Services) -> None:
        from desktop.ui.tray.afresh import Afresh
        from desktop.ui.tray.tray import Tray

        self.services = services
        services.settings_changed.connect(self._follow_theme)
        self.window.furnish(services, self._workspace(services))
        tray = Tray(services, self.window)
        # Elsewhere a restart is untried, and could bring Handrail to the front.
        if self._apart and sys.platform == "linux":
            Afresh(services, self.window, tray, self.restart_wanted.emit)
        # With no tray icon, the window is the only way to reach Handrail.
        if self._background and not services.keep_running():
            self.window.showMinimized()

    def _workspace(self, services: Services) -> QWidget:
        if self._background:
            return DeferredWorkspace(services)
        from desktop.ui.workspace import Workspace

        return Workspace(services)

    def _failed(self, error: Exception) -> None:
        self.window.explain(explain(error))
        self.window.show()

    def _follow_theme(self) -> None:
        theme.apply(self.services.settings.theme if self.services else self._theme)


def main(background: bool) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Handrail")
    app.setDesktopFileName("handrail")
    app.setQuitOnLastWindowClosed(False)
    if sys.platform != "linux":
        # The engine reads the system's language from the environment, where only Linux puts it.
        os.environ.setdefault("LANGUAGE", QLocale.system().name())
    home = data_folder()
    instance = claim(home, raise_other=not background)
    if instance is None:
        return 0
    start_log(home)
    _log_crashes()
    # Not `quit`, which would ask the window again whether it may close.
    session = Session(home, lambda: app.exit(0), background, apart=True)
    app.setWindowIcon(icon("handrail"))
    instance.wanted.connect(session.window.come_forward)
    session.restart_wanted.connect(lambda: app.exit(AFRESH))
    try:
        with _leaving_on_signals(app):
            code = app.exec()
        wanted_meanwhile = session.window.isVisible()
    finally:
        session.close()
        instance.close()
    if code == AFRESH:
        program = own_command()
        os.execv(program[0], program if wanted_meanwhile else [*program, "--background"])
    return code


def _log_crashes() -> None:
    def broke(kind: type[BaseException], error: BaseException, trace: object) -> None:
        log.error("The window broke", exc_info=error)
        sys.__excepthook__(kind, error, error.__traceback__)

    sys.excepthook = broke
    threading.excepthook = lambda failure: log.error("A thread broke", exc_info=failure.exc_value)


@contextmanager
def _leaving_on_signals(app: QApplication) -> Iterator[None]:
    """Python handles a signal only while it runs, so the signal also wakes Qt's loop."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(64))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.exit(0))
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(-1)
