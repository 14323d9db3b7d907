"""One Handrail for each data folder. A second launch raises the first."""

import hashlib
import sys
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_SECONDS = 10
ANY_PROCESS = -1


class Instance(QObject):
    """A knock carries no message, so whoever knocks can do no more than raise the window."""

    wanted = Signal()

    def __init__(self, lock: QLockFile, name: str) -> None:
        super().__init__()
        self._lock = lock
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        # The lock is ours, so a socket of this name can only be left over from a crash.
        QLocalServer.removeServer(name)
        self._server.listen(name)

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _answer(self) -> None:
        while self._server.hasPendingConnections():
            self._server.nextPendingConnection().deleteLater()
        self.wanted.emit()


def claim(home: Path, raise_other: bool = True) -> Instance | None:
    """None when Handrail is already running. Keep the result for as long as the app runs."""
    name = "handrail-" + hashlib.sha256(bytes(home.resolve())).hexdigest()[:16]
    lock = _lock_in(home)
    give_up = time.monotonic() + PATIENCE_SECONDS
    # The other one may be just starting, or just quitting. A folder that cannot be written is the store's to explain.
    while not lock.tryLock(100) and lock.error() == QLockFile.LockError.LockFailedError:
        if not raise_other or _knock(name) or time.monotonic() > give_up:
            return None
    return Instance(lock, name)


def _lock_in(home: Path) -> QLockFile:
    with suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = QLockFile(str(home / "window.lock"))
    lock.setStaleLockTime(0)
    return lock


def _knock(name: str) -> bool:
    if sys.platform == "win32":
        from ctypes import windll

        # Only the program that the person just started may take the front, unless it passes that right on.
        windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
    socket = QLocalSocket()
    socket.connectToServer(name)
    return socket.waitForConnected(500)
