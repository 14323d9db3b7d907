"""What can be told of the database, and done for it, without opening it."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

SMALLEST_PAGE = 512
RESERVE_BYTES = 2**19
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


def keep_room(path: Path) -> None:
    """SQLite needs room even to read or delete. So some is set aside, and freed when the disk is full."""
    reserve = path.with_suffix(".reserve")
    with suppress(OSError):
        free = shutil.disk_usage(path.parent).free
        if free < RESERVE_BYTES:
            reserve.unlink()
        elif free > 4 * RESERVE_BYTES and not reserve.exists():
            reserve.write_bytes(os.urandom(RESERVE_BYTES))  # Zeros take no room on a disk that compresses.
