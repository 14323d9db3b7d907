"""The folder that a run's Chromium starts with. It holds settings only: what is browsed stays in memory."""

import asyncio
import json
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

PREFIX = "handrail-profile-"
PREFERENCES = {"net": {"network_prediction_options": 2}}
"""No preloading. A page's speculation rules would fetch pages past the wire, and no switch turns them off."""


@asynccontextmanager
async def new_profile() -> AsyncIterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix=PREFIX))
    try:
        with FileLock(folder / "owner.lock", thread_local=False):
            (folder / "Default").mkdir()
            (folder / "Default" / "Preferences").write_text(json.dumps(PREFERENCES), encoding="utf-8")
            await asyncio.to_thread(_remove_orphans, folder.parent)
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _remove_orphans(temporary: Path) -> None:
    """Those that a crash left behind. An owner takes its lock before it makes "Default"."""
    for settings in temporary.glob(f"{PREFIX}*/Default"):
        with suppress(Timeout, OSError):
            FileLock(settings.with_name("owner.lock")).acquire(timeout=0).lock.release()
            shutil.rmtree(settings.parent)
