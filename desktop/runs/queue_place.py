"""A worker's place in the service's queue, which it holds for as long as it stays connected."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Literal

from desktop.processes.addresses import reach, service_file
from policies.plain import Plain

SERVICE_SECONDS = 20
"""How long a run waits for a service that is starting, before it goes ahead without one."""


class TakePlace(Plain):
    """The service answers with one line when the run's turn has come."""

    type: Literal["take_place"] = "take_place"
    urgent: bool


@asynccontextmanager
async def place_in_queue(home: Path, urgent: bool) -> AsyncIterator[None]:
    admitted = asyncio.Event()
    if urgent:
        admitted.set()
    holding = asyncio.create_task(_hold_place(home, admitted))
    try:
        await admitted.wait()
        yield
    finally:
        holding.cancel()


async def _hold_place(home: Path, admitted: asyncio.Event) -> None:
    """A service that was started again is told of the run, so that it counts."""
    last_seen = time.monotonic()
    while True:
        if channel := await reach(service_file(home)):
            with closing(channel):
                channel.send(TakePlace(urgent=admitted.is_set()))
                async for _ in channel:
                    admitted.set()
            last_seen = time.monotonic()
        elif time.monotonic() - last_seen > SERVICE_SECONDS:
            admitted.set()
        await asyncio.sleep(0.1)
