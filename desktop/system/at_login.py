"""Starts Handrail in the tray when the person logs in. The system's own entry is the only record of it."""

import os
import plistlib
import re
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from desktop.system.program import tray_command

RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
APPROVED_KEY = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
NAME = "Handrail"
LABEL = "app.handrail.login"


class LoginItem(Protocol):
    """`turn` raises OSError where the system does not let it."""

    def is_on(self) -> bool: ...

    def turn(self, on: bool) -> None: ...


def login_item() -> LoginItem:
    if sys.platform == "win32":
        return RunValue(import_module("winreg"))
    return LaunchAgent() if sys.platform == "darwin" else Autostart()


def _environment() -> dict[str, str]:
    """A Handrail that opened another data folder would not find the schedules."""
    home = os.environ.get("HANDRAIL_HOME")
    return {"HANDRAIL_HOME": str(Path(home).expanduser().absolute())} if home else {}


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


class Autostart:
    """Linux, by the freedesktop.org Autostart specification."""

    def __init__(self) -> None:
        self.path = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "autostart", "handrail.desktop")

    def is_on(self) -> bool:
        try:
            entry = self.path.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return False
        # A desktop's own settings switch an entry off without deleting it.
        return not re.search(r"^(Hidden=true|X-GNOME-Autostart-enabled=false)", entry, re.MULTILINE)

    def turn(self, on: bool) -> None:
        settings = [f"{name}={value}" for name, value in _environment().items()]
        line = " ".join(map(_quoted, (["env", *settings] if settings else []) + tray_command()))
        entry = f"[Desktop Entry]\nType=Application\nName={NAME}\nIcon=handrail\nExec={line}\nTerminal=false\n"
        _put(self.path, entry.encode() if on else None)


def _quoted(argument: str) -> str:
    """An Exec line is escaped twice: as an argument, and then as a string."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%")
    return '"' + escaped.replace("\\", "\\\\").replace("\n", "\\n") + '"'


class LaunchAgent:
    """macOS."""

    def __init__(self) -> None:
        self.path = Path.home() / "Library" / "LaunchAgents" / f"{LABEL}.plist"

    def is_on(self) -> bool:
        return self.path.is_file()

    def turn(self, on: bool) -> None:
        job = {
            "Label": LABEL,
            "ProgramArguments": tray_command(),
            "EnvironmentVariables": _environment(),
            "RunAtLoad": True,
            "ProcessType": "Interactive",
            "LimitLoadToSessionType": "Aqua",
        }
        _put(self.path, plistlib.dumps(job) if on else None)


class RunValue:
    """Windows. `registry` is the winreg module."""

    def __init__(self, registry: Any) -> None:
        self._registry = registry

    def is_on(self) -> bool:
        # Task Manager switches an entry off by setting the lowest bit of a value of its own.
        switched_off = (self._read(APPROVED_KEY) or b"\0")[0] & 1
        return self._read(RUN_KEY) is not None and not switched_off

    def turn(self, on: bool) -> None:
        registry = self._registry
        for path in (APPROVED_KEY, RUN_KEY):
            with registry.CreateKey(registry.HKEY_CURRENT_USER, path) as key:
                if on and path == RUN_KEY:
                    registry.SetValueEx(key, NAME, 0, registry.REG_SZ, subprocess.list2cmdline(tray_command()))
                else:
                    with suppress(FileNotFoundError):
                        registry.DeleteValue(key, NAME)

    def _read(self, path: str) -> Any:
        with suppress(OSError), self._registry.OpenKey(self._registry.HKEY_CURRENT_USER, path) as key:
            return self._registry.QueryValueEx(key, NAME)[0]
        return None
