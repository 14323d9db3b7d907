"""The log file. It says where things went wrong and never with what, so it cannot hold a secret."""

import logging
import re
import traceback
from collections.abc import Iterator
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

OURS = ("desktop", "browser", "policies")
LARGEST_BYTES = 300_000
_HARMLESS = re.compile(r"[0-9a-f]{10}|[A-Z][A-Za-z]*(Error|Exception)")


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


def start_log(home: Path) -> None:
    """A folder that cannot be written is the store's to explain."""
    stop_log()
    with suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        (home / "logs").mkdir(exist_ok=True)
        file = _LogFile(home / "logs" / "handrail.log", maxBytes=LARGEST_BYTES, backupCount=2, encoding="utf-8")
        file.setFormatter(_Discreet())
        logging.getLogger().addHandler(file)
        for name in OURS:
            logging.getLogger(name).setLevel(logging.INFO)


def stop_log() -> None:
    for file in [handler for handler in logging.getLogger().handlers if isinstance(handler, _LogFile)]:
        logging.getLogger().removeHandler(file)
        file.close()


def read_log(home: Path) -> str:
    """Oldest first."""
    files = sorted((home / "logs").glob("handrail.log*"), reverse=True)
    return "".join(file.read_text(encoding="utf-8", errors="replace") for file in files)
