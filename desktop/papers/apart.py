"""Reads a file in a process of its own, which is ended if it takes too much. A crash there costs only that page."""

import asyncio
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from browser.protocol.papers import PaperError, PaperPage
from desktop.papers.reading import REFUSED, is_pdf
from desktop.system.program import own_command


class Allowed(NamedTuple):
    seconds: float
    megabytes: int


FOR_A_PDF, FOR_THE_REST = Allowed(20, 300), Allowed(90, 1000)
CUT_OFF = "It was cut off: it would take more than {:.0f} s or {} MB to read."
SECONDS_BETWEEN_LOOKS = 0.02


async def read_apart(path: Path, number: int) -> PaperPage:
    try:
        allowed = FOR_A_PDF if is_pdf(path) else FOR_THE_REST
    except OSError:
        raise PaperError("It has been moved or deleted, or may not be opened.") from None
    reader = await asyncio.create_subprocess_exec(
        *(*own_command(), "--read-file", str(path), str(number)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    reading, deadline = asyncio.create_task(reader.communicate()), time.monotonic() + allowed.seconds
    try:
        while not (await asyncio.wait([reading], timeout=SECONDS_BETWEEN_LOOKS))[0]:
            if time.monotonic() > deadline or _megabytes(reader.pid) > allowed.megabytes:
                raise PaperError(CUT_OFF.format(*allowed))
    finally:
        with suppress(ProcessLookupError):
            reader.kill()
        output, _ = await reading
    if reader.returncode:
        raise PaperError(output.decode(errors="replace") if reader.returncode == REFUSED else "It is damaged.")
    return PaperPage.model_validate_json(output)


def _megabytes(process: int) -> float:
    """On Windows, a virtual environment's Python starts the real one as its child."""
    with suppress(psutil.Error):
        first = psutil.Process(process)
        return sum(each.memory_info().rss for each in (first, *(first.children() if psutil.WINDOWS else ()))) / 1e6
    return 0
