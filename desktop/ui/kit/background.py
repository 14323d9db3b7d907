"""Blocking work, kept off the Qt thread."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot
from shiboken6 import isValid

from browser.protocol.failures import RunError
from desktop.language.formats import tr, translated

T = TypeVar("T")
log = logging.getLogger(__name__)


class _Courier(QObject):
    """Lives on the Qt thread, and calls there what other threads hand it."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        # The owner's last reference must not be dropped on a worker, which would destroy a widget there.
        self.waiting: dict[object, Callable[[object, Exception | None], None]] = {}
        self.arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _deliver(self, parcel: tuple[object, object, Exception | None]) -> None:
        ticket, result, error = parcel
        self.waiting.pop(ticket)(result, error)


_courier = cache(_Courier)


def in_background(
    owner: QObject,
    work: Callable[[], T],
    done: Callable[[T], object] | None = None,
    failed: Callable[[Exception], object] | None = None,
) -> None:
    """Runs `work` on a thread, then `done` or `failed` on the Qt thread, unless `owner` is gone by then.

    `work` must not touch a widget.
    """

    def finish(result: T, error: Exception | None) -> None:
        if error is not None:
            log.warning("Background work failed", exc_info=error)
        if not isValid(owner):
            return
        if error is None and done:
            done(result)
        elif error is not None and failed:
            failed(error)

    courier, ticket = _courier(), (work, object())
    courier.waiting[ticket] = finish  # type: ignore[assignment]
    # A locked keyring blocks for as long as its dialog is open, and must not keep the app from quitting.
    threading.Thread(target=partial(_run, courier, [ticket]), daemon=True).start()


def _run(courier: _Courier, tickets: list[tuple[Callable[[], object], object]]) -> None:
    result, error = None, None
    try:
        result = tickets[0][0]()
    except Exception as raised:
        error = raised
    with suppress(RuntimeError):  # The app has quit meanwhile.
        courier.arrived.emit((tickets.pop(), result, error))


def idle() -> bool:
    """Whether all background work has been delivered."""
    return not _courier().waiting


def explain(error: Exception) -> str:
    """Words for the person. Handrail's own errors are written for them; a library's are not."""
    ours = type(error).__module__.partition(".")[0] in ("desktop", "browser", "policies")
    if isinstance(error, RunError) or ours or type(error) is ValueError:
        return translated(str(error))
    if isinstance(error, OSError) and error.strerror:
        return tr("That did not work: {reason}.").format(reason=error.strerror)
    return tr("Something went wrong. If it happens again, save a report for support in Settings.")
