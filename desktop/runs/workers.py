"""Reaches any run: passes a command to its worker, or starts one for a run that has none."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from browser.protocol.events import Event, Rejected
from desktop.processes.addresses import Origin, live_workers, reach, workers_folder
from desktop.runs.commands import Command, CommandError, Control, Prepare, View, Watch
from desktop.runs.worker_link import NOT_BEGUN, WorkerLink, start_worker

LOOK_SECONDS = 1
SPARE_SECONDS = 60
PARKING_SECONDS = 30


class Workers:
    """Lives on one asyncio loop. `emit` hears the events of each run that it has reached."""

    def __init__(self, home: Path, origin: Origin, emit: Callable[[Event], None]) -> None:
        self._home, self._origin, self._emit = home, origin, emit
        self._links: dict[str, WorkerLink] = {}
        self._in_order: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._viewed: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._spare: asyncio.Task[WorkerLink] | None = None
        self._spare_expiry: asyncio.TimerHandle | None = None

    def send(self, command: Command | View) -> None:
        """A command that cannot be carried out is answered with a `Rejected` event."""
        self._soon(self._view(command) if isinstance(command, View) else self._deliver_or_reject(command))

    async def deliver(self, command: Command) -> WorkerLink:
        """Returns once a worker has accepted it, or raises `CommandError`."""
        async with self._lock(command.run):
            if link := await self._link_to(command.run):
                if await link.ask(command):
                    return link
                # A worker that died may have carried it out.
                if not link.has_finished:
                    raise CommandError(NOT_BEGUN)
            spare, self._spare = self._spare, None
            link = await spare if spare else None
            link = link if link and not link.is_over else await self._new_link()
            try:
                if not (await self._join(command.run, link) and await link.ask(command)):
                    raise CommandError(NOT_BEGUN)
            except CommandError:
                self._links.pop(command.run, None)
                link.close()
                raise
            return link

    async def follow(self, run: str) -> WorkerLink | None:
        """None if the run is not live."""
        async with self._lock(run):
            return await self._link_to(run)

    async def follow_all(self) -> None:
        """Until cancelled, finds the runs that other processes start."""
        while True:
            for file in workers_folder(self._home).glob("*"):
                if file.name not in self._links and file.name not in self._in_order:
                    self._soon(self._follow_quietly(file.name))
            await asyncio.sleep(LOOK_SECONDS)

    def prepare(self) -> None:
        """Has a worker load while the person is still typing. It leaves if no errand follows."""
        if self._spare_expiry:
            self._spare_expiry.cancel()
        self._spare = self._spare or asyncio.create_task(self._prepared_link())
        expire = lambda: self._soon(self._dismiss_spare())  # noqa: E731
        self._spare_expiry = asyncio.get_running_loop().call_later(SPARE_SECONDS, expire)

    async def close(self) -> None:
        """Parks the runs of this origin, and waits for their browsers to close. Other runs go on."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PARKING_SECONDS):
                await asyncio.gather(*self._tasks, self._dismiss_spare())
                own = [run for run, address in live_workers(self._home).items() if address.origin == self._origin]
                await asyncio.gather(*map(self._park, own))
        for link in self._links.values():
            link.close()

    async def _park(self, run: str) -> None:
        if link := await self.follow(run):
            await link.ask(Control(run=run, type="park"))
            await link.reading

    async def _deliver_or_reject(self, command: Command) -> None:
        try:
            await self.deliver(command)
        except CommandError as error:
            self._emit(Rejected(run=command.run, reason=str(error)))

    async def _follow_quietly(self, run: str) -> None:
        with suppress(CommandError):
            await self.follow(run)

    async def _view(self, view: View) -> None:
        (self._viewed.add if view.on else self._viewed.discard)(view.run)
        if link := self._links.get(view.run):
            await link.ask(view)

    async def _link_to(self, run: str) -> WorkerLink | None:
        if (link := self._links.get(run)) and not link.is_over:
            return link
        channel = await reach(workers_folder(self._home) / Path(run).name)
        return link if channel and await self._join(run, link := WorkerLink(channel, self._emit)) else None

    async def _join(self, run: str, link: WorkerLink) -> bool:
        self._links[run] = link
        link.reading.add_done_callback(lambda _: self._links.get(run) is link and self._links.pop(run))
        return await link.ask(Watch(run=run)) and (run not in self._viewed or await link.ask(View(run=run, on=True)))

    async def _new_link(self) -> WorkerLink:
        return WorkerLink(await start_worker(self._home, self._origin), self._emit)

    async def _prepared_link(self) -> WorkerLink:
        await (link := await self._new_link()).ask(Prepare())
        return link

    async def _dismiss_spare(self) -> None:
        spare, self._spare = self._spare, None
        with suppress(CommandError):
            if spare:
                (await spare).close()

    def _lock(self, run: str) -> asyncio.Lock:
        return self._in_order.setdefault(run, asyncio.Lock())

    def _soon(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
