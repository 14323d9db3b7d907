"""Starts each schedule's errand when its trigger calls for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from desktop.processes.addresses import find, service_file
from desktop.runs.commands import Command
from desktop.service.arriving import attend_arrivals
from desktop.service.folder_watch import Folders
from desktop.service.network import reachable
from desktop.service.page_watch import Look, PageWatcher, look_in_worker
from desktop.service.recovery import recover
from desktop.service.starting import Starter
from desktop.service.timed import attend_clock
from desktop.store.schedules import Schedule
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.schedule.triggers import FileLands, MailArrives, PageWatch, Webhook

log = logging.getLogger(__name__)
# Timers stand still while the computer sleeps, and the CLI changes schedules from outside, so the scheduler polls.
TICK_SECONDS = 5
SLEPT = timedelta(minutes=1)


class Scheduler:
    """Lives on the service's loop."""

    def __init__(
        self,
        store: Store,
        send: Callable[[Command], None],
        online: Callable[[str], Awaitable[bool]] = reachable,
        look: Look | None = None,
    ) -> None:
        self._store = store
        self._starter = Starter(store, send, online)
        self._folders = Folders(self._starter)
        self._watcher = PageWatcher(self._starter, look or partial(look_in_worker, store.home))
        self._attending: dict[str, asyncio.Task[None]] = {}
        self._last_tick: datetime | None = None
        self._woken = asyncio.Event()

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                try:
                    self._begin_tick(local_now())
                except Exception:
                    log.exception("The schedules could not be read")
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), TICK_SECONDS)
                self._woken.clear()
        finally:
            for task in self._attending.values():
                task.cancel()
            await asyncio.gather(*self._attending.values(), return_exceptions=True)

    def wake(self) -> None:
        """Something has arrived."""
        self._woken.set()

    async def tick(self, now: datetime) -> None:
        """Attends to every schedule once. `now` is in the computer's time zone."""
        self._begin_tick(now)
        await asyncio.gather(*self._attending.values())

    def _begin_tick(self, now: datetime) -> None:
        """Each schedule has a task of its own, so that a slow page or drive makes no other one late."""
        slept = self._last_tick is not None and now.timestamp() - self._last_tick.timestamp() > SLEPT.total_seconds()
        self._last_tick = now
        self._attending = {name: task for name, task in self._attending.items() if not task.done()}
        schedules = [schedule for schedule in self._starter.schedules.all() if schedule.id not in self._attending]
        all_paused = bool(schedules) and self._store.settings().schedules_paused
        for schedule in schedules:
            self._attending[schedule.id] = asyncio.create_task(self._attend(schedule, now, slept, all_paused))

    async def _attend(self, read: Schedule, now: datetime, slept: bool, all_paused: bool) -> None:
        try:
            if await recover(self._starter, read, now, all_paused or read.paused is not None):
                return
            schedule = self._starter.review(read)
            if schedule is None or schedule.paused:
                return
            match schedule.trigger:
                case FileLands() | PageWatch() | MailArrives() | Webhook() if all_paused:
                    pass
                case MailArrives() | Webhook():
                    await attend_arrivals(self._starter, schedule, now)
                case FileLands() as trigger:
                    await self._folders.attend(schedule, trigger, now)
                case PageWatch() as trigger:
                    await self._watcher.attend(schedule, trigger, now)
                case trigger:
                    await attend_clock(self._starter, schedule, trigger, now, slept, all_paused)
        except Exception:
            log.exception("Schedule %s could not be attended to", read.id)


def is_running(store: Store) -> bool:
    """Whether any process is running the schedules."""
    return find(service_file(store.home)) is not None
