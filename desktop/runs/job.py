"""What the work of one run is given, whichever kind of errand it is."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from browser.protocol.errand import Errand
from browser.protocol.failures import RunError
from browser.protocol.needs import Needs
from browser.protocol.records import TakenOver
from desktop.runs.granting import Granting
from desktop.runs.seat import Seat
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault

if TYPE_CHECKING:
    from browser.guard.door import Door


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
    attended: Callable[[], bool]
    """Whether somebody is there to answer a question."""
    seat: Seat
    current_door: "Door | None" = field(default=None, init=False)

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
                    from desktop.runs.timed_start import get_ready

                    await get_ready(door, errand, self.needs)
                yield door
            except RunError:
                await self._until_handed_back(door)
                raise
            else:
                await self._until_handed_back(door)
            finally:
                self.current_door = None

    def note_take_over(self, door: "Door") -> None:
        """With no window, the person can do nothing by hand."""
        if door.tabs.chromium.headed:
            self.needs.journal.write(TakenOver())

    async def _until_handed_back(self, door: "Door") -> None:
        """The browser is not closed under the person's hands, even when the work is over."""
        if door.tabs.taken_over and door.tabs.chromium.browser.is_connected():
            await self.needs.person.ready()
