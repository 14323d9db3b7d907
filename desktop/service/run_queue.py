"""The queue: so many errands at once, and the rest in the order in which they came."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager


class RunQueue:
    def __init__(self, at_once: Callable[[], int]) -> None:
        self._at_once = at_once
        self._line: list[asyncio.Event] = []

    @asynccontextmanager
    async def take(self, urgent: bool) -> AsyncIterator[None]:
        turn = asyncio.Event()
        self._line.append(turn)
        try:
            if urgent:
                turn.set()
            self._admit()
            await turn.wait()
            yield
        finally:
            self._line.remove(turn)
            self._admit()

    def _admit(self) -> None:
        waiting = [turn for turn in self._line if not turn.is_set()]
        if waiting:
            free = self._at_once() - (len(self._line) - len(waiting))
            for turn in waiting[: max(0, free)]:
                turn.set()
