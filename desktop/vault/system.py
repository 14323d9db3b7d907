"""This computer's keyring. There is no fallback, and no call can wait for ever."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from browser.protocol.vault import VaultError
from policies.messages import joined, message

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

T = TypeVar("T")

PATIENCE = 60.0
"""Seconds that the person gets to answer the system's unlock window."""
LONGEST = 1200
"""Windows holds 2,560 bytes in a credential, as UTF-16."""

_BACKEND, _NAME = {
    "win32": ("keyring.backends.Windows.WinVaultKeyring", message("Windows Credential Manager")),
    "darwin": ("keyring.backends.macOS.Keyring", message("Keychain Access")),
}.get(sys.platform, ("keyring.backends.SecretService.Keyring", message("Passwords and Keys, or KWallet")))
_USER = "handrail"

MISSING = joined(
    message(
        "This computer has no keyring running, so Handrail has nowhere safe to keep secrets, and it never puts them "
        "in a file."
    ),
    message("Install GNOME Keyring or KWallet, sign out and in again, then try once more.")
    if "SecretService" in _BACKEND
    else message("Check that {keyring} opens, then try again.", keyring=_NAME),
)
LOCKED = message(
    "Your keyring is locked. Unlock it in the window that your computer shows, or in {keyring}, then try again.",
    keyring=_NAME,
)
REPLACED = message(
    "This computer's keyring is switched off or replaced by the setting PYTHON_KEYRING_BACKEND. "
    "Handrail keeps secrets only in the system's own keyring. Remove that setting, then try again."
)
BROKEN = message(
    "Your keyring did not answer properly. Check that it opens in {keyring}, then try again.", keyring=_NAME
)


class KeyringError(VaultError):
    """The keyring itself is locked, missing or broken."""


def in_background(work: Callable[[], T]) -> Future[T]:
    """Runs on a daemon thread. A pool's thread, stuck behind an unlock window, would stop the program from ending."""
    future: Future[T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=run, name="keyring", daemon=True).start()
    return future


async def off_loop(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(in_background(work))


def _open_backend() -> "KeyringBackend":
    # The library's own choice may be a plug-in that writes a plain file, or one that drops everything.
    if os.environ.get("PYTHON_KEYRING_BACKEND", _BACKEND) not in (_BACKEND, ""):
        raise KeyringError(REPLACED)
    from keyring.core import load_keyring

    try:
        return load_keyring(_BACKEND)
    except Exception:
        raise KeyringError(MISSING) from None


class SystemKeyring:
    """Text of at most `LONGEST` ASCII characters, by name. Every call blocks, and raises `KeyringError`."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self._backend: KeyringBackend | None = None
        self._stuck: Callable[[], bool] = lambda: False

    def find(self) -> None:
        """Checks that there is a keyring, without unlocking it."""
        self._call(lambda backend: None)

    def get(self, name: str) -> str | None:
        return self._call(lambda backend: backend.get_password(_service(name), _USER))

    def set(self, name: str, text: str) -> None:
        self._call(lambda backend: backend.set_password(_service(name), _USER, text))

    def delete(self, name: str) -> None:
        def delete(backend: "KeyringBackend") -> None:
            from keyring.errors import PasswordDeleteError

            # The same error means "was not there" and, on a Mac, "not allowed".
            with suppress(PasswordDeleteError):
                backend.delete_password(_service(name), _USER)
                return
            if backend.get_password(_service(name), _USER) is not None:
                raise KeyringError(LOCKED)

        self._call(delete)

    def _call(self, work: "Callable[[KeyringBackend], T]") -> T:
        if self._stuck():
            raise KeyringError(LOCKED)
        future = in_background(lambda: self._explained(work))
        if not wait([future], self._patience).done:
            self._stuck = lambda: not future.done()
            raise KeyringError(LOCKED)
        return future.result()

    def _explained(self, work: "Callable[[KeyringBackend], T]") -> T:
        from keyring.errors import InitError, KeyringLocked

        try:
            backend = self._backend = self._backend or _open_backend()
            return work(backend)
        except KeyringError:
            raise
        except (KeyringLocked, InitError):
            raise KeyringError(LOCKED) from None
        except Exception:
            # The backend's own words could quote what it was given.
            self._backend = None
            raise KeyringError(BROKEN) from None


def _service(name: str) -> str:
    # Windows keeps one credential for each service, and shuffles them about when two share one.
    return f"Handrail {name}"
