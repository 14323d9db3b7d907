"""Finds the computer's own Chrome, Edge or Chromium, or downloads one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from browser.protocol.failures import RunError
from policies.messages import for_terminal, joined, message

COMMANDS = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge")
ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
ON_A_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
DOWNLOADED = ("*/chrome-linux*/chrome", "*/chrome-win*/chrome.exe", "*/chrome-mac*/*.app/Contents/MacOS/*")
MISSING = joined(
    message("Handrail found no Chrome, Edge or Chromium on this computer. Install one, or download one in Settings."),
    for_terminal(message("Or run “handrail doctor --get-browser”.")),
)
NOT_FETCHED = message(
    "The browser could not be downloaded. Check your internet connection, or install Chrome yourself."
)


def find_browser() -> Path | None:
    if chosen := os.environ.get("HANDRAIL_BROWSER"):
        return Path(found) if (found := shutil.which(chosen)) else None
    on_path = [Path(found) for name in COMMANDS if (found := shutil.which(name))]
    downloaded = sorted((path for pattern in DOWNLOADED for path in _downloads().glob(pattern)), reverse=True)
    return next((path for path in (*on_path, *_usual_places(), *downloaded) if path.is_file()), None)


def fetch_browser() -> Path:
    """Blocks for as long as the download takes."""
    # A packaged app has no `python -m playwright`, so its driver is called directly.
    from playwright._impl._driver import compute_driver_executable

    command = [*compute_driver_executable(), "install", "--no-shell", "chromium"]
    env = system_environment() | {"PLAYWRIGHT_BROWSERS_PATH": str(_downloads())}
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    subprocess.run(command, env=env, capture_output=True, check=False, creationflags=no_console)
    if found := find_browser():
        return found
    raise RunError(NOT_FETCHED)


def system_environment() -> dict[str, str]:
    """For other programs: without Handrail's key."""
    return {name: value for name, value in os.environ.items() if name != "HANDRAIL_API_KEY"}


def _downloads() -> Path:
    return user_cache_path("Handrail", appauthor=False) / "browsers"


def _usual_places() -> list[Path]:
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    folders = (Path("/Applications"), Path.home() / "Applications")
    return [
        *(Path(root, program) for root in roots for program in ON_WINDOWS),
        *(folder / f"{name}.app/Contents/MacOS/{name}" for name in ON_A_MAC for folder in folders),
    ]


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
