"""When a schedule should stop trying."""

from collections.abc import Sequence

PATIENCE = 3
SUCCESSES = ("done", "pending")


def keeps_failing(statuses: Sequence[str]) -> bool:
    """`statuses` are how its runs ended, oldest first. One left waiting costs money and books nothing, so it counts."""
    latest = statuses[-PATIENCE:]
    return len(latest) == PATIENCE and not any(status in SUCCESSES for status in latest)
