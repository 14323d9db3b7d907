"""Finds the computer's own Chrome, Edge or Chromium, or downloads one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from browser.driver.proxies import is_socks, proxy_for, proxy_trouble, with_only
from browser.driver.snap import is_snap
from browser.protocol.failures import RunError
from policies.messages import for_terminal, joined, message

COMMANDS = ("google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge")
ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
ON_A_MAC = ("Google Chrome", "Microsoft Edge", "Chromium")
DOWNLOADED = ("chrome-linux*/chrome", "chrome-win*/chrome.exe", "chrome-mac*/*.app/Contents/MacOS/*")
SOURCE = "https://cdn.playwright.dev"
MISSING = joined(
    message("Handrail found no Chrome, Edge or Chromium on this computer. Install one, or download one in Settings."),
    for_terminal(message("Or run “handrail doctor --get-browser”.")),
)
WILL_NOT_START = message("The browser would not start. Restart the computer, or install Chrome again.")
NO_SANDBOX = message(
    "This computer does not let the browser use its sandbox, which keeps web pages away from your files, "
    "and Handrail will not go without it. Ubuntu 24.04 and later allow it only for browsers that they know. "
    "Install Google Chrome from google.com/chrome, and try again."
)
NOT_THROUGH_SOCKS = message(
    "A browser cannot be downloaded through this network's SOCKS proxy. Install Chrome yourself."
)
NOT_FETCHED = message(
    "The browser could not be downloaded. Check your internet connection, or install Chrome yourself."
)


def find_browser() -> Path | None:
    return next(iter(find_browsers()), None)


def find_browsers() -> list[Path]:
    """In the order in which they are tried. A snap comes last, since it is kept from our files."""
    if chosen := os.environ.get("HANDRAIL_BROWSER"):
        return [Path(found)] if (found := shutil.which(chosen)) else []
    on_path = [Path(found) for name in COMMANDS if (found := shutil.which(name))]
    distinct: dict[Path, Path] = {}
    for path in filter(Path.is_file, (*on_path, *_usual_places(), *_downloaded())):
        distinct.setdefault(path.resolve(), path)
    return sorted(distinct.values(), key=is_snap)


def fetch_browser() -> Path:
    """Blocks for as long as the download takes."""
    # A packaged app has no `python -m playwright`, so its driver is called directly.
    from playwright._impl._driver import compute_driver_executable

    source = os.environ.get("PLAYWRIGHT_DOWNLOAD_HOST") or SOURCE
    if is_socks(proxy := proxy_for(source)):
        raise RunError(NOT_THROUGH_SOCKS)
    command = [*compute_driver_executable(), "install", "--no-shell", "chromium"]
    env = with_only(proxy, system_environment()) | {"PLAYWRIGHT_BROWSERS_PATH": str(_downloads())}
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    done = subprocess.run(command, env=env, capture_output=True, check=False, creationflags=no_console)
    if done.returncode or not (whole := _downloaded()):
        raise RunError(joined(NOT_FETCHED, proxy_trouble(source)))
    return whole[0]


def system_environment() -> dict[str, str]:
    """For other programs: without Handrail's key."""
    return {name: value for name, value in os.environ.items() if name != "HANDRAIL_API_KEY"}


def _downloads() -> Path:
    return user_cache_path("Handrail", appauthor=False) / "browsers"


def _downloaded() -> list[Path]:
    """The newest first. Playwright marks a folder once it has unpacked all of it."""
    whole = sorted((mark.parent for mark in _downloads().glob("chromium-*/INSTALLATION_COMPLETE")), reverse=True)
    return [path for folder in whole for pattern in DOWNLOADED for path in folder.glob(pattern)]


def _usual_places() -> list[Path]:
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    folders = (Path("/Applications"), Path.home() / "Applications")
    return [
        *(Path(root, program) for root in roots for program in ON_WINDOWS),
        *(folder / f"{name}.app/Contents/MacOS/{name}" for name in ON_A_MAC for folder in folders),
    ]


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
