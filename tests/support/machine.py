"""What the tests need of the machine: found, installed, or else named with the line that installs it."""

import ctypes.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PROGRAMS = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "trayer": "trayer",
    "xdotool": "xdotool",
    "dbus-daemon": "dbus",
    "gnome-keyring-daemon": "gnome-keyring",
    "fc-list": "fontconfig",
}
LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "xkbcommon-x11": "libxkbcommon-x11-0",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-shape": "libxcb-shape0",
    "xcb-xkb": "libxcb-xkb1",
    "xcb-render-util": "libxcb-render-util0",
    "xcb-image": "libxcb-image0",
}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1"


def installed_browser() -> str | None:
    return os.environ.get("HANDRAIL_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


def fetched_browser() -> str:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)
    if not Path(path).exists():
        raise pytest.UsageError("No browser was found or fetched. Run: sudo apt-get install -y chromium")
    return path


def confine(browser: str, folder: Path) -> Path:
    """A launcher for `browser` under which no name or address but loopback resolves."""
    launcher = folder / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.quote(browser)} "$@" --no-proxy-server {shlex.quote(ONLY_LOOPBACK)}\n')
    launcher.chmod(0o755)
    return launcher
