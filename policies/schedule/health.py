"""When a schedule should stop trying."""

from collections.abc import Sequence

PATIENCE = 3
SUCCESSES = ("done", "pending")


def keeps_failing(statuses: Sequence[str]) -> bool:
    """`statuses` are how its runs ended, oldest first. One left waiting costs money and books nothing, so it counts."""
    latest = statuses[-PATIENCE:]
    return len(latest) == PATIENCE and not any(status in SUCCESSES for status in latest)


def pause_after(failures: int, lasting: bool) -> float:
    """The seconds before a connection is tried again. A refused password, tried often, would lock the account."""
    first, longest = (300, 3600) if lasting else (1, 300)
    return min(first << min(failures - 1, 10), longest)
