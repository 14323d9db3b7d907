"""The engine on a thread of its own, for a front end that has its own event loop."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import TYPE_CHECKING

from browser.protocol.events import Event
from desktop.runs.apart_engine import EngineApart
from desktop.runs.commands import Command
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault

if TYPE_CHECKING:
    from desktop.runs.engine import Engine

log = logging.getLogger(__name__)


class EngineThread:
    """Its methods may be called from any thread. `emit` and `show` are called on the engine's.

    With `apart`, errands run in a child process, whose memory goes back to the system when they end.
    """

    def __init__(
        self,
        store: Store,
        vault: KeyringVault,
        emit: Callable[[Event], None],
        show: Callable[[str, bytes], None] | None = None,
        apart: bool = False,
    ) -> None:
        self._engine: Engine | EngineApart
        if apart:
            self._engine = EngineApart(store.home, emit, show)
        else:
            from desktop.runs import engine

            self._engine = engine.Engine(store, vault, emit, show)
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="engine", daemon=True)
        self._thread.start()

    def send(self, command: Command) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._engine.send, command)

    def spawn(self, work: Callable[[], Coroutine[None, None, None]]) -> None:
        """Runs a coroutine on the engine's loop until it returns or the engine closes."""
        asyncio.run_coroutine_threadsafe(work(), self._loop).add_done_callback(report)

    def if_idle(self, step: Callable[[], bool]) -> Future[bool]:
        """What `step` gives, or False while there is a child process. No command can come between the two."""

        async def take() -> bool:
            return isinstance(self._engine, EngineApart) and self._engine.resting and step()

        return asyncio.run_coroutine_threadsafe(take(), self._loop)

    def close(self) -> None:
        """Parks every run, and returns once the browsers have closed."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._closing.wait())
            runner.run(self._engine.close())


def report(done: Future[None]) -> None:
    if not done.cancelled() and done.exception():
        log.error("Background work broke", exc_info=done.exception())
