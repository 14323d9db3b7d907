"""What every measurement shares: a browser kept to loopback, a new data folder, and other projects' packages."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support import machine
from tests.support.cli import Handrail

CACHE = Path(tempfile.gettempdir()) / f"handrail-benchmarks-{os.getuid()}"


@contextmanager
def workbench() -> Iterator[Handrail]:
    """Headless, so that no display or window manager is part of a figure."""
    browser = machine.installed_browser() or sys.exit("The benchmarks need Chromium or Chrome.")
    with tempfile.TemporaryDirectory(prefix="handrail-") as name:
        folder = Path(name)
        handrail = Handrail(folder)
        handrail.env = {"HANDRAIL_HOME": str(folder / "home"), "DISPLAY": "", "WAYLAND_DISPLAY": ""}
        handrail.env["HANDRAIL_BROWSER"] = str(machine.confine(browser, folder))
        handrail.env["PYTHONDONTWRITEBYTECODE"] = ""  # An installed Handrail is compiled, as its peers are.
        try:
            yield handrail
        finally:
            handrail.close()


def environment_with(requirement: str, *options: str) -> Path:
    """A virtual environment of the package's own, made on first use."""
    CACHE.mkdir(mode=0o700, exist_ok=True)
    if CACHE.stat().st_uid != os.getuid():
        sys.exit(f"{CACHE} belongs to someone else.")
    folder = CACHE / requirement.replace("==", "-")
    if not (folder / "ready").exists():
        print(f"Installing {requirement} in {folder}", file=sys.stderr)
        subprocess.run(["uv", "venv", "-q", "--clear", "--python", sys.executable, folder], check=True)
        install = ["uv", "pip", "install", "-q", "--compile-bytecode", "--python", folder / "bin/python"]
        subprocess.run([*install, *options, requirement], check=True)
        (folder / "ready").touch()
    return folder


class Memory:
    """The most that one process has held, without its children."""

    def __init__(self, process: subprocess.Popen) -> None:
        self.megabytes = 0.0
        threading.Thread(target=self._follow, args=(process,), daemon=True).start()

    def _follow(self, process: subprocess.Popen) -> None:
        with suppress(OSError):
            while process.returncode is None:
                pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
                self.megabytes = max(self.megabytes, pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
                time.sleep(0.1)
