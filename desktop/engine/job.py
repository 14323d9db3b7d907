"""What the work of one run is given, whichever kind of errand it is."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from browser.protocol.errand import Ending, Errand
from browser.protocol.needs import Needs
from desktop.engine.granting import Granting
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault

if TYPE_CHECKING:
    from browser.guard.door import Door

# Loaded on first use: Playwright and the SDK are slow to import and large, and an idle Handrail needs neither.
WORK = {
    "agent": "desktop.engine.errands",
    "practice": "desktop.engine.practice",
    "routine": "desktop.engine.routines.replaying",
    "show": "desktop.engine.routines.learning",
    "sheet": "desktop.engine.sheets.sending",
}


@dataclass
class Job:
    run: str
    errand: Errand
    needs: Needs
    store: Store
    vault: KeyringVault
    granting: Granting
    worked_seconds: Callable[[], float]
    opened: Callable[["Door"], Awaitable[None]]
    current_door: "Door | None" = field(default=None, init=False)

    async def work(self) -> Ending:
        module = await asyncio.to_thread(importlib.import_module, WORK[self.errand.kind])
        ending: Ending = await module.work(self)
        return ending

    @asynccontextmanager
    async def door(self, errand: Errand | None = None) -> AsyncIterator["Door"]:
        """Opens a browser. Pass an errand to start it with a fence other than the run's own."""
        from browser.guard.opening import open_door

        errand = errand or self.errand
        async with open_door(errand, self.needs, self.granting.known_sites()) as door:
            self.current_door = door
            try:
                await self.opened(door)
                if errand.not_before:
                    from desktop.engine.punctual import get_ready

                    await get_ready(door, errand, self.needs)
                yield door
            finally:
                self.current_door = None

    async def has_key(self) -> bool:
        from desktop.engine.errands import find_key

        return await find_key(self.vault) is not None

    async def drive(self, door: "Door", brief: str) -> Ending:
        """Lets Claude go on from where the browser is. `brief` says what is left to do."""
        from desktop.engine.errands import drive

        return await drive(self, door, brief)
