"""The window's link to the workers and the service, on a thread of its own."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from browser.protocol.events import Event
from desktop.runs.commands import Command, View
from desktop.runs.workers import Workers
from desktop.service.keeper import ServiceKeeper
from desktop.store.store import Store


class Link:
    """Its methods may be called from any thread. `emit` and `service_failing` are called on its own."""

    def __init__(self, store: Store, emit: Callable[[Event], None], service_failing: Callable[[bool], None]) -> None:
        self._store, self._service_failing = store, service_failing
        self._workers = Workers(store.home, "app", emit)
        self._loop = asyncio.new_event_loop()
        self._closing, self._service_wanted = asyncio.Event(), asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="link", daemon=True)
        self._thread.start()

    def send(self, command: Command | View) -> None:
        if not isinstance(command, View):
            self._soon(self._service_wanted.set)
        self._soon(lambda: self._workers.send(command))

    def prepare(self) -> None:
        """An errand is being written."""
        self._soon(self._service_wanted.set)
        self._soon(self._workers.prepare)

    def close(self) -> None:
        """Parks the app's runs, stops its service, and returns once both are done."""
        self._soon(self._closing.set)
        self._thread.join()

    def _soon(self, step: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # It has been closed.
            self._loop.call_soon_threadsafe(step)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_closed())

    async def _until_closed(self) -> None:
        keeper = ServiceKeeper(self._store, self._service_wanted, self._service_failing)
        following = asyncio.create_task(self._workers.follow_all())
        await self._closing.wait()
        following.cancel()
        await keeper.close()
        await self._workers.close()
