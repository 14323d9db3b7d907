"""The limit on starting again a process that keeps dying."""

import time

MOST_STARTS = 4
WITHIN_SECONDS = 600


class Restarts:
    def __init__(self) -> None:
        self._starts: list[float] = []

    def allow(self) -> bool:
        """Counts one more start, unless there have been too many of late."""
        now = time.monotonic()
        self._starts = [start for start in self._starts if now - start < WITHIN_SECONDS]
        if allowed := len(self._starts) < MOST_STARTS:
            self._starts.append(now)
        return allowed
