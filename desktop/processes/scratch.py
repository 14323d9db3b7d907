"""A process's own temporary folder. The browser's profile is made there, so that it can be found after a crash."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX = "handrail."
VARIABLES = ("TMPDIR", "TEMP", "TMP")


@contextmanager
def scratch_folder() -> Iterator[None]:
    """Programs that are started inside it get it as their temporary folder."""
    sweep_scratch()
    folder, before = Path(tempfile.mkdtemp(prefix=PREFIX)), dict(os.environ)
    try:
        with FileLock(folder / "lock"):
            (folder / "locked").touch()
            os.environ.update(dict.fromkeys(VARIABLES, str(folder)))
            yield
    finally:
        for name in VARIABLES:
            os.environ.pop(name, None)
        os.environ.update({name: before[name] for name in VARIABLES if name in before})
        shutil.rmtree(folder, ignore_errors=True)


def sweep_scratch() -> None:
    """Removes the folders of processes that died."""
    for folder in Path(tempfile.gettempdir()).glob(f"{PREFIX}*"):
        with suppress(OSError):
            if (folder / "locked").exists() and not folder.is_symlink() and _is_ours(folder):
                with FileLock(folder / "lock", blocking=False):
                    pass
                shutil.rmtree(folder)


def _is_ours(folder: Path) -> bool:
    return not hasattr(os, "getuid") or folder.stat().st_uid == os.getuid()
