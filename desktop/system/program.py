"""How Handrail starts another of itself."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def own_command() -> list[str]:
    """For anything but the window. On Windows it is the console program, to be started with its console hidden.

    The other one would wait behind a dialog after a crash, and each program that it started would open a console.
    """
    return _command(packaged="handrail-cli.exe", from_source="python.exe")


def tray_command() -> list[str]:
    """For the window, kept in the tray. On Windows it is the program that has no console."""
    return [*_command(packaged="Handrail.exe", from_source="pythonw.exe"), "--background"]


def start_detached(home: Path, *arguments: str, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    return _detach(home, [*own_command(), *arguments], stdout)


def start_in_tray(home: Path) -> subprocess.Popen[bytes]:
    return _detach(home, tray_command(), subprocess.DEVNULL)


def _command(packaged: str, from_source: str) -> list[str]:
    """The names are those on Windows. Other systems have one program for everything."""
    name, arguments = (packaged, []) if getattr(sys, "frozen", False) else (from_source, ["-P", "-m", "desktop"])
    program = Path(sys.executable).with_name(name)
    return [str(program) if program.is_file() else sys.executable, *arguments]


def _detach(home: Path, command: list[str], stdout: int) -> subprocess.Popen[bytes]:
    """It gets a session of its own, so that neither Ctrl+C nor the death of this process reaches it."""
    process = subprocess.Popen(
        command,
        env={**os.environ, "HANDRAIL_HOME": str(home)},
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    threading.Thread(target=process.wait, name="reaper", daemon=True).start()
    return process
