"""Ubuntu's Chromium is a snap, which has a /tmp of its own and cannot read hidden folders."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from browser.protocol.failures import ActionError

PREFIX = "handrail-"
OWN_TMP = {"TMPDIR": "/tmp"}
"""A worker's temporary folder does not exist for the snap."""


def is_snap(browser: Path) -> bool:
    """Also the script that Ubuntu installs as `chromium-browser`."""
    with suppress(OSError), browser.open("rb") as file:
        start = file.read(8192)
        return browser.resolve().name == "snap" or (start.startswith(b"#!") and b"/snap/bin/chromium" in start)
    return False


@contextmanager
def shared_folder() -> Iterator[Path]:
    """A new folder that both the snap and Handrail can use. Those of processes that died are removed."""
    import psutil

    common = Path.home() / "snap/chromium/common"
    common.mkdir(parents=True, exist_ok=True)
    for left in common.glob(f"{PREFIX}*-*"):
        if (owner := left.name.split("-")[1]).isdecimal() and not psutil.pid_exists(int(owner)):
            shutil.rmtree(left, ignore_errors=True)
    with tempfile.TemporaryDirectory("", f"{PREFIX}{os.getpid()}-", common, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def copied(paths: Sequence[Path], folder: Path) -> list[Path]:
    """Each keeps its name, which the site is told."""
    try:
        return [Path(shutil.copy(path, tempfile.mkdtemp(dir=folder))) for path in paths]
    except OSError:
        raise ActionError("That file could not be read, or copied to where the browser can read it.") from None
