"""A worker's socket, through which any front end can follow its run and answer it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from browser.protocol.events import Answered, Approval, Event, Question, Rejected, Started, State
from browser.protocol.failures import RunError
from browser.protocol.orders import Order
from desktop.processes.addresses import Address, Origin
from desktop.processes.sockets import Channel, listening
from desktop.runs.commands import (
    Addressed,
    CheckKey,
    CommandError,
    Drive,
    Look,
    Prepare,
    Request,
    View,
    Watch,
    parse_request,
)
from desktop.runs.live_run import LiveRun
from desktop.runs.socket_events import Accepted, Driven, Frame, KeyChecked, Looked
from desktop.runs.worker import Worker
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.messages import message


class WorkerSocket:
    """`emit` hears every event too, for a terminal that is its own worker."""

    def __init__(self, store: Store, emit: Callable[[Event], None] | None = None) -> None:
        self._store, self._emit = store, emit
        self._watchers: set[Channel] = set()
        self._viewers: set[Channel] = set()
        self._driving: dict[Channel, asyncio.Task[None]] = {}
        self._present: dict[object, Event] = {}
        """What a front end that joins late must know: the start, the open asks and the activity."""
        self._side_tasks: list[asyncio.Task[None]] = []
        self.called = asyncio.Event()
        self.settled = asyncio.Event()
        """Set once it has a run, or will never get one."""

    @asynccontextmanager
    async def open(self, origin: Origin) -> AsyncIterator[Worker]:
        async with listening(self._serve) as name:
            self._worker = Worker(self._store, Address(socket=name, origin=origin), self._broadcast)
            try:
                yield self._worker
            finally:
                for task in self._side_tasks:
                    task.cancel()
                await asyncio.gather(*self._side_tasks, return_exceptions=True)

    async def _serve(self, channel: Channel) -> None:
        self.called.set()
        try:
            async for line in channel:
                if not self._worker.has_ended:
                    channel.send(self._reply_to(line, channel))
        finally:
            if (driving := self._driving.pop(channel, None)) and (live := self._worker.live):
                driving.cancel()
                if live.job.errand.kind == "assistant":
                    live.job.seat.part(channel)
            self._watchers.discard(channel)
            self._view(channel, on=False)
            self.settled.set()

    def _reply_to(self, line: bytes, channel: Channel) -> Event:
        run = self._worker.run
        try:
            request = parse_request(line)
            if run and not (isinstance(request, Addressed) and request.run == run):
                raise CommandError(message("That is not the id of this run."))
            self._carry_out(request, channel)
        except (CommandError, RunError) as error:
            return Rejected(run=run, reason=str(error))
        return Accepted(run=self._worker.run)

    def _carry_out(self, request: Request, channel: Channel) -> None:
        match request:
            case Watch():
                self._watchers.add(channel)
                for event in self._present.values():
                    channel.send(event)
            case View():
                self._view(channel, request.on)
            case Drive() if live := self._worker.live:
                if live.job.errand.kind != "assistant" and request.order != Order():
                    raise CommandError("A routine takes no actions. Call wait.")
                live.job.seat.join(channel)
                if earlier := self._driving.get(channel):
                    earlier.cancel()
                self._driving[channel] = asyncio.create_task(
                    _drive(live, request, live.job.seat.give(request.order), channel)
                )
            case Drive():
                raise CommandError(message("That errand is not running."))
            case Prepare():
                self._side_tasks.append(asyncio.create_task(asyncio.to_thread(_load_agent)))
            case Look():
                self._side_tasks.append(asyncio.create_task(self._look(request.url, channel)))
            case CheckKey():
                self._side_tasks.append(asyncio.create_task(self._check_key(request.key, channel)))
            case _:
                self._worker.carry_out(request)
                self.settled.set()

    def _view(self, channel: Channel, on: bool) -> None:
        before = bool(self._viewers)
        (self._viewers.add if on else self._viewers.discard)(channel)
        if before != bool(self._viewers):
            self._worker.view(self._show if on else None)

    def _show(self, picture: bytes) -> None:
        for channel in self._viewers:
            if not channel.unread:
                channel.send(Frame(run=self._worker.run, picture=picture))

    async def _look(self, url: str, channel: Channel) -> None:
        from desktop.runs.kinds.page_look import look_at

        try:
            channel.send(Looked(**(await look_at(url, KeyringVault(self._store)))._asdict()))
        finally:
            channel.close()

    async def _check_key(self, key: str, channel: Channel) -> None:
        from browser.agent.key_check import check_key

        try:
            await check_key(key, self._store.settings().model)
            channel.send(KeyChecked())
        except RunError as error:
            channel.send(KeyChecked(problem=str(error)))
        finally:
            channel.close()

    def _broadcast(self, event: Event) -> None:
        match event:
            case Started() | State():
                self._present[event.type] = event
            case Approval() | Question():
                self._present[event.approval] = event
            case Answered():
                self._present.pop(event.approval, None)
        for channel in self._watchers:
            channel.send(event)
        if self._emit:
            self._emit(event)


async def _drive(live: LiveRun, request: Drive, made: bool, channel: Channel) -> None:
    seat = live.job.seat
    await asyncio.sleep(0)  # The acceptance goes first.
    while (shown := seat.fetch()) is None and (request.patient or live.person.activity != "asking"):
        seat.changed.clear()
        await seat.changed.wait()
    channel.send(Driven(run=live.run, made=made, shown=shown))


def _load_agent() -> None:
    from desktop.runs.kinds.agent import load_agent

    load_agent()
