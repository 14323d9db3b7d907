"""Turns a calendar's pages to a day, and finds that day's control. It never takes another day in its place."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import date

from browser.driver.frames import Element
from browser.guard.finder import Finder
from browser.protocol import actions
from browser.routines.finding import candidates, family
from browser.routines.meanings import DAY_ITSELF, undated
from browser.routines.routine import Target
from browser.routines.step_controls import PAUSE
from browser.routines.stuck import Stuck
from browser.sight.arranging import Arranged
from policies.controls import Control
from policies.messages import message

MOST_PAGES = 120
SHORT_WAIT = 1.0
"""Seconds for a day's slots to load, once the day itself is on show."""


class DayPicker:
    def __init__(
        self,
        finder: Finder,
        perform: Callable[[actions.Action], Awaitable[None]],
        place: int,
        target: Target,
        day: date,
    ) -> None:
        self._finder, self._perform, self._place, self._target, self._day = finder, perform, place, target, day
        self._before: list[int] | None = None

    async def find(self, patience: float) -> Control:
        deadline, turned, left, pages = time.monotonic() + patience, 0, set[date](), 0
        while pages < MOST_PAGES:
            for whole in (False, True):
                arranged = await self._finder.arranged(whole)
                if found := await self._on_the_day(arranged):
                    return found
                way = self._way(arranged) if arranged.shown != left else 0
                if pager := _pager(arranged, way) if way != -turned else None:
                    break
            if pager:
                turned, left, pages = way, arranged.shown, pages + 1
                await self._perform(actions.Click(pager.ref))
                deadline = time.monotonic() + patience
                continue
            if arranged.shown and arranged.shown != left:
                deadline = min(deadline, time.monotonic() + min(patience, SHORT_WAIT))
            if time.monotonic() >= deadline:
                break
            await asyncio.sleep(PAUSE)
        if not (arranged.shown or turned):
            raise Stuck(self._place, message("The page shows no days to choose from."))
        raise self._not_offered()

    async def check_taken(self) -> None:
        """A full day often looks like any other and ignores the press, which would leave another day chosen."""
        if self._before and self._before == (await self._finder.arranged(whole=False)).digests:
            raise self._not_offered()

    async def _on_the_day(self, arranged: Arranged) -> Control | None:
        found = await self._cells(arranged) if self._target.role == DAY_ITSELF else self._slots(arranged)
        if len(found) > 1:
            raise Stuck(
                self._place,
                message("The page offers {day} more than once, and it is not clear which is meant.", day=self._day),
            )
        return found[0] if found and not found[0].disabled else None

    async def _cells(self, arranged: Arranged) -> list[Control]:
        found = []
        for frame, arrangement in arranged.frames.items():
            for piece, cell in arrangement.cells_of(self._day):
                if not cell.off and (control := await self._finder.describe(Element(frame, piece.node))):
                    found.append(control)
                    self._before = None if piece.chosen else arranged.digests
        return found

    def _slots(self, arranged: Arranged) -> list[Control]:
        on_the_day = [each for each in self._dated(arranged) if each.meaning and each.meaning.day == self._day]
        return candidates(self._target, [undated(each) for each in on_the_day])

    def _dated(self, arranged: Arranged) -> list[Control]:
        kin = (each for each in arranged.controls if family(each.role) == family(self._target.role))
        return [
            each
            for each in kin
            if each.meaning and each.meaning.day and each.meaning.relation not in ("cell", "outside")
        ]

    def _way(self, arranged: Arranged) -> int:
        """Where it has no calendar, the days of its slots count for more than a stray date elsewhere on the page."""
        days = arranged.shown
        if self._day not in days and not any(each.cells for each in arranged.frames.values()):
            days = {each.meaning.day for each in self._dated(arranged) if each.meaning and each.meaning.day} or days
        return 0 if not days else 1 if self._day > max(days) else -1 if self._day < min(days) else 0

    def _not_offered(self) -> Stuck:
        if slot := self._target.near if not any(map(str.isdigit, self._target.label)) else self._target.label:
            return Stuck(
                self._place, message("The site does not offer “{slot}” on {day}.", slot=slot, day=self._day), True
            )
        return Stuck(self._place, message("The site does not offer {day}.", day=self._day), bad_value=True)


def _pager(arranged: Arranged, way: int) -> Control | None:
    """Of two months side by side, each may have a button, and only one of them works."""
    pagers = [each for each in arranged.controls if way and each.meaning and each.meaning.turns == way]
    best = max((each.meaning.rank for each in pagers if each.meaning), default=0)
    usable = [each for each in pagers if each.meaning and each.meaning.rank == best and not each.disabled]
    return usable[-1 if way > 0 else 0] if usable else None
