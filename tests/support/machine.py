"""What the tests need of the machine: found, installed, or else named with the line that installs it."""

import ctypes.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "trayer": "trayer",
    "xdotool": "xdotool",
    "dbus-daemon": "dbus",
    "gnome-keyring-daemon": "gnome-keyring",
    "npm": "npm",
    "/usr/lib/dovecot/imap": "dovecot-imapd",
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
TOOLS = Path(__file__).parents[2] / ".tools"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.0.0.1"
ADDRESS_BAR_PAGES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
"""Chromium loads these for every window, a headless one too, at more cost than the rest of its start."""


def missing_packages() -> list[str]:
    """Debian's names for what this machine lacks."""
    programs = [package for name, package in PROGRAMS.items() if not shutil.which(name)]
    return programs + _missing_for_qt(list(LIBRARIES))


def _missing_for_qt(libraries: list[str]) -> list[str]:
    packages = [LIBRARIES[name] for name in libraries if not ctypes.util.find_library(name)]
    fonts = subprocess.check_output(["fc-list"], text=True) if shutil.which("fc-list") else ""
    return packages + ([] if "DejaVu" in fonts else ["fontconfig", "fonts-dejavu-core"])


def install(packages: list[str]) -> bool:
    """Only root installs. Anyone else is told the line to run, since a test run should not ask for a password."""
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=env, check=False)
    command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(command, env=env, check=False).returncode == 0


def prepare() -> str:
    """Makes the machine ready, and gives its browser."""
    if sys.platform != "linux":
        raise pytest.UsageError("All the tests need Linux, for a display and a keyring of their own. Use --quick.")
    if (packages := missing_packages()) and not install(packages):
        raise pytest.UsageError(f"The tests need system packages. Run: sudo apt-get install -y {' '.join(packages)}")
    ntfy()
    if not installed_browser():
        install(["chromium"])
    return installed_browser() or fetched_browser()


def check_for_quick_tests() -> None:
    """They run on any system, and install nothing."""
    if sys.platform == "win32" and not sys.flags.utf8_mode:
        raise pytest.UsageError("Set PYTHONUTF8=1. The packaged app runs that way too.")
    if sys.platform == "linux" and (packages := _missing_for_qt(["EGL", "GL", "xkbcommon-x11"])):
        raise pytest.UsageError(f"Qt needs system packages. Run: sudo apt-get install -y {' '.join(packages)}")


def own_settings() -> dict[str, str]:
    """Variables that differ from one system to the next."""
    if sys.platform == "win32":
        # There Qt's offscreen platform finds no font by itself.
        return {"QT_QPA_FONTDIR": str(Path(os.environ["SYSTEMROOT"], "Fonts"))}
    return {"LC_ALL": "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"}


def ntfy() -> str:
    """Debian has none, so it comes from conda-forge."""
    if not (found := shutil.which("ntfy") or shutil.which(TOOLS / "bin/ntfy")):
        conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
        command = ["create", "-y", "-q", "-p", str(TOOLS), "-c", "conda-forge", "ntfy"]
        if not conda or subprocess.run([conda, *command], check=False).returncode:
            raise pytest.UsageError(f"The tests need ntfy. Put it on PATH, or run: micromamba {shlex.join(command)}")
    return found or str(TOOLS / "bin/ntfy")


def installed_browser() -> str | None:
    return os.environ.get("HANDRAIL_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)


def fetched_browser() -> str:
    from playwright.sync_api import sync_playwright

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
    # Chromium reads only the last list of features, so this one repeats the list that it was given.
    launcher.write_text(f"""#!/bin/sh
for switch; do case $switch in --disable-features=*) given=${{switch#*=}};; esac; done
exec {shlex.quote(browser)} "$@" --no-proxy-server {shlex.quote(ONLY_LOOPBACK)} "--disable-features=$given,{ADDRESS_BAR_PAGES}"
""")
    launcher.chmod(0o755)
    return launcher
