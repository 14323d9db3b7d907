"""Starts the app: the window at once, and the store and the other processes behind it."""

import builtins
import importlib
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from desktop.store.appearance import appearance
from desktop.store.home import data_folder
from desktop.store.log import start_log
from desktop.ui import language
from desktop.ui.kit import explain, icon, in_background, theme
from desktop.ui.services import Services
from desktop.ui.tray.dock import Dock
from desktop.ui.tray.instance import claim
from desktop.ui.window import Window


class Session(QObject):
    """One window on one data folder. `services` is None until the store has opened."""

    def __init__(self, home: Path, leave: Callable[[], object], background: bool = False) -> None:
        super().__init__()
        self._home, self._background = home, background
        self._at_start = appearance(home)
        self.services: Services | None = None
        language.speak(self._at_start.language)
        self._follow_theme()
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self.window = Window(leave, self._open)
        Dock(self).clicked.connect(self.window.come_forward)
        if not background:
            self.window.show()
        # The import holds the interpreter, so the window is drawn first.
        QTimer.singleShot(0 if background else 50, self, self._open)

    def close(self) -> None:
        """Parks the running errands, and waits for their browsers to close."""
        self.window.hide()
        if self.services:
            self.services.link.close()
            self.services.store.close()

    def _open(self) -> None:
        home, thread = self._home, self.thread()

        def load() -> Services:
            for slow_to_import in ("desktop.ui.link", "desktop.ui.tray.tray", "desktop.ui.workspace"):
                importlib.import_module(slow_to_import)
            services = Services.open(home)
            services.moveToThread(thread)
            return services

        in_background(self, load, self._opened, self._failed)

    def _opened(self, services: Services) -> None:
        from desktop.ui.tray.tray import Tray
        from desktop.ui.workspace import Workspace

        self.services = services
        services.settings_changed.connect(self._follow_theme)
        self.window.furnish(services, Workspace(services))
        Tray(services, self.window)
        services.connect_link()
        # With no tray icon, the window is the only way to reach Handrail.
        if self._background and not services.keep_running():
            self.window.showMinimized()

    def _failed(self, error: Exception) -> None:
        self.window.explain(explain(error))
        self.window.show()

    def _follow_theme(self) -> None:
        chosen = self.services.settings if self.services else self._at_start
        theme.apply(chosen.theme, chosen.text_size)


def main(background: bool) -> int:
    # For a feature that Handrail does not use, PySide reads and keeps the source of every module imported after it.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Handrail")
    app.setDesktopFileName("handrail")
    app.setQuitOnLastWindowClosed(False)
    if sys.platform != "linux":
        # A worker reads the system's language from the environment, where only Linux puts it.
        os.environ.setdefault("LANGUAGE", QLocale.system().name())
    home = data_folder()
    instance = claim(home, raise_other=not background)
    if instance is None:
        return 0
    start_log(home, "window")
    # Not `quit`, which would ask the window again whether it may close.
    session = Session(home, lambda: app.exit(0), background)
    app.setWindowIcon(icon("handrail"))
    instance.wanted.connect(session.window.come_forward)
    try:
        with _leaving_on_signals(app):
            return app.exec()
    finally:
        session.close()
        instance.close()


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
