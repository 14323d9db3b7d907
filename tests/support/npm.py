"""The real libraries and programs that the tests take from npm."""

import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

HERE = Path(__file__).parents[1] / "widgets"
MODULES = HERE / "node_modules"


def install():
    """Once for each version of the lock file, however many workers ask."""
    lock, stamp = (HERE / "package-lock.json").read_bytes(), MODULES / ".installed"
    with FileLock(HERE / ".install.lock"):
        if not stamp.exists() or stamp.read_bytes() != lock:
            run(shutil.which("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
            stamp.write_bytes(lock)


def run(*command):
    done = subprocess.run(command, cwd=HERE, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
