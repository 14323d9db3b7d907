"""Keeps the computer from falling asleep while an errand runs. The screen may still turn off and lock."""

import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

log = logging.getLogger(__name__)


@asynccontextmanager
async def awake() -> AsyncIterator[None]:
    """Never delays or fails the run. The system drops the request by itself if Handrail dies."""
    finished = threading.Event()
    # The system's calls block, and the request must be withdrawn on the thread that made it.
    threading.Thread(target=_hold, args=(finished,), name="awake", daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def _hold(finished: threading.Event) -> None:
    try:
        from wakepy import keep

        with keep.running(on_fail="pass"):
            finished.wait()
    except Exception:
        log.info("The computer could not be kept awake", exc_info=True)
