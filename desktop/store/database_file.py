"""What can be told of the database without opening it."""

from pathlib import Path

SMALLEST_PAGE = 512
TRACES = ("runs/*/", "routines/*.json")
"""What lies beside a database only once it has been used."""


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def is_hollow(path: Path) -> bool:
    """SQLite would take such a file for a new one, and delete the write-ahead log beside it, even to read."""
    return size_of(path) < SMALLEST_PAGE


def is_first_start(path: Path) -> bool:
    if path.exists() or size_of(path.with_name(f"{path.name}-wal")):
        return False
    return not any(any(path.parent.glob(trace)) for trace in TRACES)
