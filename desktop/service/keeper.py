"""The app's side of the service: starts it when something needs it, again if it dies, and stops it on quitting."""

import asyncio
import logging
import subprocess
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from browser.protocol.failures import RunError
from desktop.processes.addresses import find, service_file
from desktop.processes.restarts import Restarts
from desktop.processes.sockets import Channel, connect
from desktop.service.requests import Attend, Quit
from desktop.store import housekeeping
from desktop.store.schedules import Schedules
from desktop.store.store import Store
from desktop.system.program import start_detached
from desktop.vault.vault import KeyringVault
from policies.messages import message

log = logging.getLogger(__name__)
LOOK_SECONDS = 3
QUIT_SECONDS = 40
SERVICE_FAILING = message(
    "The part of Handrail that starts schedules keeps stopping. Handrail tries again in a few minutes. "
    "If this goes on, save a report for support in Settings."
)


def is_orphaned(home: Path) -> bool:
    """For a window that is starting: whether the last one died, and left its service running."""
    address = find(service_file(home))
    return address is not None and address.origin == "app"


class ServiceKeeper:
    """`wanted` is set for a run, which needs the queue. `failing` hears whether the service keeps dying."""

    def __init__(self, store: Store, wanted: asyncio.Event, failing: Callable[[bool], None]) -> None:
        self._store, self._wanted, self._tell = store, wanted, failing
        self._restarts = Restarts()
        self._process: subprocess.Popen[bytes] | None = None
        self._attending: Channel | None = None
        self._is_failing = self._is_closing = False
        self._keeping = asyncio.create_task(self._keep())

    async def close(self) -> None:
        """A terminal's service is left running."""
        self._is_closing = True
        if self._attending:
            self._attending.send(Quit())
            await asyncio.wait([self._keeping], timeout=QUIT_SECONDS)
        self._keeping.cancel()
        if self._process and self._process.returncode is None:
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                await asyncio.to_thread(self._process.wait, QUIT_SECONDS)

    async def _keep(self) -> None:
        while not self._is_closing:
            address = find(service_file(self._store.home))
            if address and address.origin == "app" and (channel := await connect(address.socket)):
                await self._attend(channel)
            elif address:
                self._note(failing=False)
                await asyncio.sleep(LOOK_SECONDS)
            elif self._process and self._process.returncode is None:
                await asyncio.sleep(0.05)
            elif not self._is_needed():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wanted.wait(), LOOK_SECONDS)
            elif not self._start():
                self._note(failing=True)
                await asyncio.sleep(LOOK_SECONDS)

    async def _attend(self, channel: Channel) -> None:
        self._attending = channel
        self._note(failing=False)
        with closing(channel):
            channel.send(Attend())
            await anext(aiter(channel), None)
        self._attending = None
        if not self._is_closing:
            log.error("The service ended without being told to")

    def _is_needed(self) -> bool:
        try:
            due = housekeeping.is_due(self._store, datetime.now(UTC))
            vault = KeyringVault(self._store)
            listens = Schedules(self._store).all() or vault.invitations.all() or vault.phones.all()
            return self._wanted.is_set() or due or bool(listens)
        except RunError:
            return False

    def _start(self) -> bool:
        try:
            self._process = start_detached(self._store.home, "--service") if self._restarts.allow() else None
        except OSError:
            log.exception("The service could not be started")
            self._process = None
        return self._process is not None

    def _note(self, failing: bool) -> None:
        if failing != self._is_failing:
            self._is_failing = failing
            self._tell(failing)
