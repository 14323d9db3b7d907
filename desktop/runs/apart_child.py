"""The child's side. When its input ends, because the parent is done with it or has died, it tidies up and leaves."""

import asyncio
import os
import pickle
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from desktop.runs.apart_engine import Frame, Idle
from desktop.runs.apart_pipes import HEADER, packed
from desktop.store.log import start_log
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault


class Parent:
    def __init__(self) -> None:
        self.messages: asyncio.Queue[Any] = asyncio.Queue()
        """Ends with None."""
        self._loop = asyncio.get_running_loop()
        self._input, self._output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        # A stray print, or a program started from here, must not get at the pipes.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        signal.signal(signal.SIGTERM, lambda *_: self._hear(None))
        threading.Thread(target=self._listen, daemon=True).start()

    def tell(self, message: object) -> None:
        with suppress(OSError):
            self._output.write(packed(message))
            self._output.flush()

    def _listen(self) -> None:
        try:
            while size := int.from_bytes(self._input.read(HEADER)):
                self._hear(pickle.loads(self._input.read(size)))
        finally:
            self._hear(None)

    def _hear(self, message: object) -> None:
        with suppress(RuntimeError):  # The loop has ended meanwhile.
            self._loop.call_soon_threadsafe(self.messages.put_nowait, message)


def main(role: str, home: str) -> int:
    start_log(Path(home))
    asyncio.run({"engine": _run_errands, "glance": _glance}[role](Store(Path(home))))
    return 0


async def _run_errands(store: Store) -> None:
    from desktop.runs.engine import Engine

    parent, handled = Parent(), 0
    engine = Engine(store, KeyringVault(store), parent.tell, lambda run, picture: parent.tell(Frame(run, picture)))

    async def report_idle() -> None:
        await engine.idle()
        parent.tell(Idle(handled))

    reporting = None
    try:
        while (command := await parent.messages.get()) is not None:
            engine.send(command)
            handled += 1
            if reporting is None or reporting.done():
                reporting = asyncio.create_task(report_idle())
    finally:
        await engine.close()


async def _glance(store: Store) -> None:
    from desktop.runs.kinds.page_look import look_at

    parent = Parent()
    if (url := await parent.messages.get()) is None:
        return
    looking = asyncio.create_task(look_at(url, KeyringVault(store)))
    dismissed = asyncio.create_task(parent.messages.get())
    await asyncio.wait([looking, dismissed], return_when=asyncio.FIRST_COMPLETED)
    if looking.done():
        parent.tell(looking.result())
