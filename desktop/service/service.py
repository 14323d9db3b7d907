"""The service: one for each data folder. It runs the schedules, the queue and the housekeeping."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from filelock import FileLock, Timeout

from browser.protocol.events import Event
from desktop.processes.addresses import Address, Origin, publish, service_file
from desktop.processes.restarts import Restarts
from desktop.processes.scratch import sweep_scratch
from desktop.processes.sockets import Channel, listening
from desktop.runs.queue_place import TakePlace
from desktop.runs.socket_events import Accepted
from desktop.runs.workers import Workers
from desktop.service.listeners import Listeners
from desktop.service.requests import Attend, read_request
from desktop.service.run_queue import RunQueue
from desktop.service.scheduler import Scheduler
from desktop.store import housekeeping
from desktop.store.database import plain_failures
from desktop.store.home import data_folder
from desktop.store.log import start_log
from desktop.store.store import Store
from desktop.system.program import start_in_tray

log = logging.getLogger(__name__)
STANDBY_SECONDS = 2
HOUSEKEEPING_SECONDS = 60


class Service:
    """`emit` hears the events of the runs that it starts."""

    def __init__(self, store: Store, origin: Origin, emit: Callable[[Event], None] = lambda event: None) -> None:
        self._store, self._origin = store, origin
        self._workers = Workers(store.home, origin, emit)
        self._queue = RunQueue(lambda: store.settings().errands_at_once)
        self._quitting = asyncio.Event()
        self._window_restarts = Restarts()
        self._windows = 0
        """How many have attended so far."""

    def run_until_signalled(self) -> None:
        with asyncio.Runner() as runner:
            loop = runner.get_loop()
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(self.quit))
            runner.run(self.run())

    async def run(self) -> None:
        """Until it is told to quit. While another service runs, a terminal's stands by and the app's leaves."""
        lock = FileLock(self._store.home / "scheduler.lock")
        while not self._quitting.is_set():
            with suppress(Timeout), lock.acquire(blocking=False):
                return await self._serve()
            if self._origin == "app":
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(self._quitting.wait(), STANDBY_SECONDS)
        return None

    def quit(self) -> None:
        self._quitting.set()

    async def _serve(self) -> None:
        log.info("The service has begun")
        async with listening(self._answer) as name:
            with plain_failures(self._store.home):
                publish(service_file(self._store.home), Address(socket=name, origin=self._origin))
            scheduler = Scheduler(self._store, self._workers.send)
            listeners = Listeners(self._store, self._workers.deliver, scheduler.wake)
            work = scheduler.run(), listeners.run(), self._keep_house(), self._until_quit()
            duties = [asyncio.create_task(duty) for duty in work]
            try:
                done, _ = await asyncio.wait(duties, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for duty in duties:
                    duty.cancel()
                await asyncio.gather(*duties, return_exceptions=True)
            done.pop().result()
            await self._workers.close()
        log.info("The service has ended")

    async def _until_quit(self) -> None:
        await self._quitting.wait()

    async def _keep_house(self) -> None:
        """Damaged records end the service, and so are shown to the person."""
        while True:
            sweep_scratch()
            housekeeping.forget_dead_workers(self._store)
            if housekeeping.is_due(self._store, now := datetime.now(UTC)):
                await asyncio.to_thread(housekeeping.keep_house, self._store, now)
            await asyncio.sleep(HOUSEKEEPING_SECONDS)

    async def _answer(self, channel: Channel) -> None:
        lines = aiter(channel)
        if (line := await anext(lines, None)) is None:
            return
        match read_request(line):
            case TakePlace(urgent=urgent):
                waiting = asyncio.create_task(self._hold_turn(channel, urgent))
                try:
                    await anext(lines, None)
                finally:
                    waiting.cancel()
            case Attend():
                self._windows += 1
                if await anext(lines, None) is None:
                    await self._start_window_again()
                else:
                    self._quitting.set()
                    await asyncio.Event().wait()

    async def _hold_turn(self, channel: Channel, urgent: bool) -> None:
        async with self._queue.take(urgent):
            channel.send(Accepted())
            await asyncio.Event().wait()

    async def _start_window_again(self) -> None:
        """A window that cannot start at all means that the person has logged out."""
        log.error("The window ended without quitting")
        if self._quitting.is_set() or not self._window_restarts.allow():
            return
        window, before = start_in_tray(self._store.home), self._windows
        while window.returncode is None and self._windows == before:
            await asyncio.sleep(0.2)
        if window.returncode and self._windows == before:
            self._quitting.set()


def main() -> int:
    """The service as the app starts it."""
    start_log(data_folder(), "service")
    Service(Store(), "app").run_until_signalled()
    return 0
