"""A worker as a process of its own. It outlives whoever started it, and ends with its run."""

import asyncio
import os
import signal
from contextlib import suppress

from browser.protocol.events import Event, Rejected
from browser.protocol.failures import RunError
from desktop.processes.addresses import Origin
from desktop.processes.scratch import scratch_folder
from desktop.runs.socket_events import Listening
from desktop.runs.worker_socket import WorkerSocket
from desktop.store.home import data_folder
from desktop.store.log import start_log
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault

CALL_SECONDS = 30


def main(origin: Origin) -> int:
    start_log(data_folder(), "worker")
    try:
        store = Store()
    except RunError as error:
        _greet(Rejected(reason=str(error)))
        return 1
    with scratch_folder():
        asyncio.run(_work(WorkerSocket(store), origin, origin == "serve" and not KeyringVault(store).phones.all()))
    return 0


async def _work(socket: WorkerSocket, origin: Origin, nobody_there: bool) -> None:
    loop = asyncio.get_running_loop()
    async with socket.open(origin) as worker:

        def park() -> None:
            worker.park()
            socket.settled.set()

        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(park))
        if nobody_there:
            worker.leave()
        _greet(Listening(socket=worker.address.socket))
        with suppress(TimeoutError):
            await asyncio.wait_for(socket.called.wait(), CALL_SECONDS)
            await socket.settled.wait()
        await worker.ended()


def _greet(event: Event) -> None:
    """Nobody reads any further, so standard output is then shut."""
    with suppress(OSError):
        os.write(1, event.model_dump_json().encode() + b"\n")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
