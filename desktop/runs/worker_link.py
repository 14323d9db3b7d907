"""A front end's connection to one worker."""

import asyncio
import subprocess
from collections import deque
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from browser.protocol.events import Event, Finished, Rejected, Started
from desktop.processes.addresses import Origin
from desktop.processes.sockets import Channel, connect
from desktop.runs.commands import CommandError, Request
from desktop.runs.socket_events import Accepted, Listening, read_event
from desktop.system.program import start_detached
from policies.messages import message

E = TypeVar("E", bound=Event)
NOT_BEGUN = message("Handrail could not start on that. Try again, or save a report for support in Settings.")
CUT_OFF = message("Handrail stopped unexpectedly. Check on the site whether anything was sent before you go on.")


async def start_worker(home: Path, origin: Origin) -> Channel:
    """The worker leaves again if this connection closes before it has been given a run."""

    def greeting() -> bytes:
        output = start_detached(home, "--worker", origin, stdout=subprocess.PIPE).stdout
        assert output
        with output:
            return output.readline()

    try:
        event = read_event(await asyncio.to_thread(greeting))
    except (OSError, ValueError) as error:
        raise CommandError(NOT_BEGUN) from error
    if isinstance(event, Listening) and (channel := await connect(event.socket)):
        return channel
    raise CommandError(event.reason if isinstance(event, Rejected) else NOT_BEGUN)


async def ask_once(home: Path, origin: Origin, request: Request, answer: type[E]) -> E | None:
    """Has a worker do one thing that is no run. None if it died first."""
    with closing(await start_worker(home, origin)) as channel:
        channel.send(request)
        async for line in channel:
            if isinstance(event := read_event(line), answer):
                return event
    return None


class WorkerLink:
    """`emit` hears the run's events, and always a last `Finished` once it has heard of the start."""

    def __init__(self, channel: Channel, emit: Callable[[Event], None]) -> None:
        self._channel, self._emit = channel, emit
        self._replies: deque[asyncio.Future[Event | None]] = deque()
        self._run: str | None = None
        self.is_over = self.has_finished = False
        self.reading = asyncio.create_task(self._read())

    async def ask(self, request: Request) -> bool:
        """False if the worker ended before it took the request. Raises `CommandError` if it refused."""
        if self.is_over:
            return False
        self._replies.append(replied := asyncio.get_running_loop().create_future())
        self._channel.send(request)
        if isinstance(reply := await replied, Rejected):
            raise CommandError(reply.reason)
        return reply is not None

    def close(self) -> None:
        """Stops following. The run goes on."""
        self._run = None
        self._channel.close()

    async def _read(self) -> None:
        try:
            async for line in self._channel:
                self._hear(read_event(line))
                if self.has_finished:
                    break
        finally:
            self.is_over = True
            self._channel.close()
            while self._replies:
                self._reply(None)
        if self._run and not self.has_finished:
            # The store shows the run as interrupted, and it can be resumed.
            self._emit(Finished(run=self._run, status="failed", summary=CUT_OFF, cost_usd=0))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Accepted | Rejected):
            self._reply(event)
            return
        if isinstance(event, Started):
            self._run = event.run
        self.has_finished = isinstance(event, Finished)
        self._emit(event)

    def _reply(self, event: Event | None) -> None:
        if not (replied := self._replies.popleft()).done():
            replied.set_result(event)
