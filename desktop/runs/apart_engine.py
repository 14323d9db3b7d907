"""Stands in for the engine, which runs in a child process for as long as there is work."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from browser.protocol.events import Event, Finished, Rejected, Started
from desktop.runs.apart_pipes import packed, receive, start_child
from desktop.runs.commands import Command, Watch

log = logging.getLogger(__name__)
# Long enough for a reply or the next file in a folder to find it still there.
LINGER_SECONDS = 30
CUT_OFF = "Handrail stopped unexpectedly. Check on the site whether anything was sent before you go on."
NOT_BEGUN = "Handrail could not start on that. Try again, or save a report for support in Settings."


class Frame(NamedTuple):
    run: str
    picture: bytes


class Idle(NamedTuple):
    handled: int
    """How many commands the child had been given when it ran out of work."""


class EngineApart:
    """Lives on one asyncio loop, like `Engine`."""

    def __init__(self, home: Path, emit: Callable[[Event], None], show: Callable[[str, bytes], None] | None) -> None:
        self._home, self._emit, self._show = home, emit, show
        self._watched: set[str] = set()
        self._shift: _Shift | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def resting(self) -> bool:
        return not self._tasks

    def send(self, command: Command) -> None:
        if isinstance(command, Watch):
            (self._watched.add if command.on else self._watched.discard)(command.run)
        if self._shift is None or self._shift.over:
            if isinstance(command, Watch):
                return
            self._shift = self._begin()
        self._shift.send(command)

    async def close(self) -> None:
        """Parks every run, and waits for its browser to close."""
        if self._shift:
            self._shift.dismiss()
        await asyncio.gather(*self._tasks)

    def _begin(self) -> "_Shift":
        shift = _Shift(self._emit, self._show)
        for run in self._watched:
            shift.send(Watch(run=run, on=True))
        task = asyncio.create_task(shift.work(self._home))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return shift


class _Shift:
    """The life of one child."""

    def __init__(self, emit: Callable[[Event], None], show: Callable[[str, bytes], None] | None) -> None:
        self._emit, self._show = emit, show
        self.over = False
        self._outbox: asyncio.Queue[Command | None] = asyncio.Queue()
        self._sent = 0
        self._lingering: asyncio.TimerHandle | None = None
        self._unanswered: set[str] = set()
        self._live: set[str] = set()

    def send(self, command: Command) -> None:
        if self._lingering:
            self._lingering.cancel()
        if not isinstance(command, Watch):
            self._unanswered.add(command.run)
        self._sent += 1
        self._outbox.put_nowait(command)

    def dismiss(self) -> None:
        self.over = True
        self._outbox.put_nowait(None)

    async def work(self, home: Path) -> None:
        try:
            child = await start_child("engine", home)
            assert child.stdin
            feeding = asyncio.create_task(self._feed(child.stdin))
            while (message := await receive(child)) is not None:
                self._hear(message)
            self.dismiss()
            await asyncio.gather(feeding, child.wait())
        except Exception:
            log.exception("The engine's process broke")
        self.dismiss()
        self._own_up()

    async def _feed(self, pipe: asyncio.StreamWriter) -> None:
        while (command := await self._outbox.get()) is not None:
            pipe.write(packed(command))
        pipe.close()

    def _hear(self, message: object) -> None:
        match message:
            case Frame(run, picture) if self._show:
                self._show(run, picture)
            case Idle(handled) if handled == self._sent:
                self._lingering = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.dismiss)
            case Event():
                self._unanswered.discard(message.run)
                if isinstance(message, Started | Finished):
                    (self._live.add if isinstance(message, Started) else self._live.discard)(message.run)
                self._emit(message)

    def _own_up(self) -> None:
        """For a child that died. The store already shows its runs as interrupted, and they can be resumed."""
        for run in self._live:
            self._emit(Finished(run=run, at=datetime.now(UTC), status="failed", summary=CUT_OFF, cost_usd=0))
        for run in self._unanswered - self._live:
            self._emit(Rejected(run=run, reason=NOT_BEGUN))
