"""Starts the installed programs, away from the source and from the person's data."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil

from desktop.store.log import read_log

T = TypeVar("T")
PATIENCE_SECONDS = 180


class TrialError(Exception):
    pass


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise TrialError(complaint)


@dataclass(frozen=True)
class Installed:
    program: Path
    folder: Path
    bundle: Path | None

    @property
    def home(self) -> Path:
        return self.folder / "home"

    @property
    def console(self) -> str:
        return str(self.program.with_name("handrail-cli.exe") if sys.platform == "win32" else self.program)

    @property
    def env(self) -> dict[str, str]:
        return os.environ | {"HANDRAIL_HOME": str(self.home), "LANGUAGE": "en"}

    def logs(self) -> str:
        return read_log(self.home)

    def call(self, *arguments: str | Path, given: str = "") -> str:
        """What a command prints. It must succeed."""
        done = subprocess.run(
            [self.console, *arguments],
            cwd=self.folder,
            env=self.env,
            input=given,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        require(not done.returncode, f"{arguments[0]} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    @contextmanager
    def window(self) -> Iterator[psutil.Popen]:
        """Started as from the menu, so on Windows with no standard streams. It must stay open and log no error."""
        window = psutil.Popen([self.program], cwd=self.folder, env=self.env)
        try:
            yield window
            require(window.poll() is None, f"The window ended by itself, with {window.returncode}.")
            # Windows has no signal that asks a program to quit.
            if sys.platform != "win32":
                _quit(window)
            require(" ERROR " not in self.logs(), "An error was logged.")
        finally:
            kill_family(window)


def until(found: Callable[[], T | None], awaited: str, window: psutil.Popen) -> T:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        require(window.poll() is None, f"The window ended with {window.returncode}, before {awaited}.")
        require(time.monotonic() < give_up, f"The trial gave up waiting for {awaited}.")
        time.sleep(0.2)
    return result


def kill_family(first: psutil.Process) -> None:
    """All are stopped before any is killed, since the window and the service start each other again."""
    with suppress(psutil.NoSuchProcess):
        family = [first, *first.children(recursive=True)]
        for step in (psutil.Process.suspend, psutil.Process.kill):
            for process in family:
                with suppress(psutil.Error):
                    step(process)
        psutil.wait_procs(family, 5)


def _quit(window: psutil.Popen) -> None:
    services = [child for child in window.children() if "--service" in child.cmdline()]
    window.terminate()
    code = window.wait(PATIENCE_SECONDS)
    _, left = psutil.wait_procs(services, 10)
    for service in left:
        kill_family(service)
    require(code == 0 and not left, f"The window quit with {code}, and left {len(left)} services running.")
