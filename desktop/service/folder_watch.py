"""Schedules that wait for a file. Listing the folder also finds what landed while Handrail was off, on any drive."""

import asyncio
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from desktop.service.starting import FREE, Starter
from desktop.store.schedules import Schedule
from policies.schedule.folders import Listing, is_wanted, landed, still_known
from policies.schedule.triggers import FileLands

# Some drives do not touch a folder's own time when a file arrives.
RELIST_SECONDS = 120


@dataclass
class _Look:
    trigger: FileLands
    files: Listing
    stamp: int
    at: float
    settled: bool = False
    """No new file is waiting for its turn."""


class Folders:
    def __init__(self, starter: Starter) -> None:
        self._starter = starter
        self._looks: dict[str, _Look] = {}

    async def attend(self, schedule: Schedule, trigger: FileLands, now: datetime) -> None:
        before = self._looks.pop(schedule.id, None)
        try:
            look = self._looks[schedule.id] = await asyncio.to_thread(_look, trigger, before)
        except OSError:
            self._starter.hold(schedule, "folder", now)
            return
        if look is before:
            return
        stored = self._starter.schedules.files(schedule.id)
        known = still_known(stored, look.files)
        look.settled = look.files.keys() <= known.keys()
        ready = landed(known, before.files if before else {}, look.files)
        if not ready:
            self._starter.note(schedule, FREE, files=None if known == stored else known)
        elif obstacle := await self._starter.obstacle(schedule, now):
            self._starter.hold(schedule, obstacle, now)
        else:
            name = ready[0]
            known[name] = look.files[name]
            self._starter.start(schedule, now, {}, file=Path(trigger.folder, name), files=known)


def list_files(trigger: FileLands) -> Listing:
    """Links are left out, since one could hand the errand any file on the computer."""
    files = {}
    with os.scandir(trigger.folder) as entries:
        for entry in entries:
            # A file may vanish while it is looked at, and a name that is not text cannot be stored or uploaded.
            with suppress(FileNotFoundError, UnicodeError):
                if is_wanted(entry.name.encode().decode(), trigger.endings) and entry.is_file(follow_symlinks=False):
                    status = entry.stat()
                    files[entry.name] = (status.st_size, status.st_mtime_ns)
    return files


def _look(trigger: FileLands, before: _Look | None) -> _Look:
    stamp, at = Path(trigger.folder).stat().st_mtime_ns, time.monotonic()
    unchanged = before and before.settled and (before.trigger, before.stamp) == (trigger, stamp)
    if before and unchanged and at - before.at < RELIST_SECONDS:
        return before
    return _Look(trigger, list_files(trigger), stamp, at)
