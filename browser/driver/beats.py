"""Waiting that is counted in beats and not timed, so that a computer waking from sleep finds nothing overdue."""

import asyncio
from collections.abc import Awaitable, Callable

BEATS = 10


async def ends(work: Awaitable[object], seconds: float, excused: Callable[[], bool] = lambda: False) -> bool:
    """Whether the work ends in time, well or badly. The count starts again whenever `excused`. It cancels the work."""
    future = asyncio.ensure_future(work)
    missed = 0
    try:
        while missed < BEATS:
            if (await asyncio.wait([future], timeout=seconds / BEATS))[0]:
                return True
            missed = 0 if excused() else missed + 1
        return False
    finally:
        future.cancel()
        future.add_done_callback(lambda done: done.cancelled() or done.exception())
