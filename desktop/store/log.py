"""Each process's log file. It says where things went wrong and never with what, so it cannot hold a secret."""

import faulthandler
import io
import logging
import os
import re
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Literal

log = logging.getLogger(__name__)
OURS = ("desktop", "browser", "policies")
LARGEST_BYTES = 300_000
FILES_KEPT = 30
"""Of each kind of process."""
_FOLDERS = re.compile(r'"[^"\n]*[/\\]([^"/\\\n]+)"')
_HARMLESS = re.compile(r"[0-9a-f]{10}|[A-Z][A-Za-z]*(Error|Exception)|\d{3} [A-Za-z_]{1,40} (req_\w{1,60}|None)")
"""A run's id, the kind of an error, or the status, type and id of a request to Anthropic."""


class _Discreet(logging.Formatter):
    """Keeps Handrail's own sentences, run ids, the kinds of errors and their places in the code.

    An error's own words, and anything that a library logs, may quote a page, a password or a key.
    """

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        head = f"{self.formatTime(record)} {record.levelname} {record.name}:{record.lineno} {_message(record)}"
        return "\n".join([head.rstrip(), *_causes(error)])


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] not in OURS or not isinstance(record.msg, str):
        return ""
    values = iter(str(value) if _HARMLESS.fullmatch(str(value)) else "…" for value in record.args or ())
    return re.sub(r"%[\d.]*[sdrf]", lambda _: next(values, "…"), record.msg)


def _causes(error: BaseException | None) -> Iterator[str]:
    for _ in range(5):
        if error is None:
            return
        yield f"  {type(error).__module__}.{type(error).__qualname__}"
        for frame, line in list(traceback.walk_tb(error.__traceback__))[-20:]:
            yield f"    {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        error = error.__cause__ or error.__context__


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk is reported by the store. The default would print the record, values and all."""

    def _open(self) -> io.TextIOWrapper:
        """A crash in native code leaves Python's stacks in the file: places in the code, and no values."""
        stream = super()._open()
        faulthandler.enable(stream)
        return stream


def start_log(home: Path, process: Literal["window", "service", "worker", "mcp"]) -> None:
    """A folder that cannot be written is the store's to explain."""
    stop_log()
    folder = home / "logs"
    with suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(exist_ok=True)
        name = f"{process}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{os.getpid()}.log"
        file = _LogFile(folder / name, maxBytes=LARGEST_BYTES, backupCount=2, encoding="utf-8")
        file.setFormatter(_Discreet())
        logging.getLogger().addHandler(file)
        for package in OURS:
            logging.getLogger(package).setLevel(logging.INFO)
        sys.excepthook = _log_crash
        threading.excepthook = lambda failure: log.error("A thread broke", exc_info=failure.exc_value)
        for old in sorted(folder.glob(f"{process}-*"))[:-FILES_KEPT]:
            old.unlink()


def _log_crash(kind: type[BaseException], error: BaseException, trace: object) -> None:
    log.error("The process broke", exc_info=error)
    sys.__excepthook__(kind, error, error.__traceback__)


def stop_log() -> None:
    for file in [handler for handler in logging.getLogger().handlers if isinstance(handler, _LogFile)]:
        logging.getLogger().removeHandler(file)
        faulthandler.disable()
        file.close()


def read_log(home: Path) -> str:
    """The logs of every process, oldest first. The folders in a crash's stack may name the person, and are left out."""
    files = sorted((home / "logs").glob("*.log*"), key=lambda file: file.stat().st_mtime_ns)
    text = "".join(f"-- {file.name}\n{file.read_text(encoding='utf-8', errors='replace')}" for file in files)
    return _FOLDERS.sub(r'"\1"', text)
