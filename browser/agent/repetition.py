"""Notices a model that repeats itself to no effect."""

from collections import deque
from typing import Literal

from browser.agent.batch import Batch

HINT_AT, ASK_AT = 3, 5
MEMORY = 12


class Repetition:
    def __init__(self) -> None:
        self._recent: deque[int] = deque(maxlen=MEMORY)

    def judge(self, batch: Batch) -> Literal["hint", "ask"] | None:
        """Counts the same calls ending on the same picture, which also catches going round in a small circle."""
        if not batch.acted or all(call.name in ("wait", "screenshot") for call in batch.calls):
            return None
        calls = repr([(call.name, call.input) for call in batch.calls])
        self._recent.append(hash((calls, batch.view.picture if batch.view else None)))
        times = self._recent.count(self._recent[-1])
        if times >= ASK_AT:
            self._recent.clear()
            return "ask"
        return "hint" if times >= HINT_AT else None
