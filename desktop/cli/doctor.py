"""Checks what Handrail needs of this computer, and says how to mend each."""

import asyncio
import os
import subprocess
from collections.abc import Callable
from typing import Annotated

import typer

from browser.driver.installed import fetch_browser, has_display
from browser.driver.trial import try_browser
from browser.protocol.failures import RunError
from browser.protocol.vault import VaultError
from desktop.cli.output import Json, show
from desktop.language.formats import tr, translated
from desktop.store.store import Store
from desktop.system.program import own_command
from desktop.vault.vault import NO_KEY, KeyringVault
from policies.messages import joined, message

NO_TRAY = message(
    "This desktop has no tray, so keep Handrail's window open. On GNOME, the AppIndicator extension adds one."
)
NO_WINDOW = message(
    "The window cannot start. On Debian or Ubuntu, run: sudo apt-get install libegl1 libxcb-cursor0 libxkbcommon-x11-0"
)


def doctor(
    get_browser: Annotated[bool, typer.Option("--get-browser", help="Download a browser if none works.")] = False,
    json: Json = False,
) -> None:
    vault = KeyringVault(Store())
    checks: dict[str, Callable[[], str]] = {
        message("browser"): lambda: _browser(get_browser),
        message("keyring"): lambda: _keyring(vault),
        message("key"): lambda: _key(vault),
        message("tray"): _tray,
    }
    broken = set()
    for name, check in checks.items():
        try:
            words = check()
        except (RunError, VaultError) as error:
            words = str(error)
            broken.add(name)
        ok = name not in broken
        line = f"{tr('ok') if ok else tr('MEND'):<4} {translated(name):<8} {translated(words)}"
        show(json, {"check": name, "ok": ok, "text": words}, line)
    raise typer.Exit(1 if broken - {"tray"} else 0)


def _browser(may_download: bool) -> str:
    try:
        trial = asyncio.run(try_browser())
    except RunError:
        if not may_download or os.environ.get("HANDRAIL_BROWSER"):
            raise
        fetch_browser()
        trial = asyncio.run(try_browser())
    found = message("{browser}, version {version}", browser=trial.browser, version=trial.version)
    return joined(found, trial.remarks, by=". ")


def _keyring(vault: KeyringVault) -> str:
    vault.check()
    return message("It is there, and unlocked.")


def _key(vault: KeyringVault) -> str:
    if not vault.api_key():
        raise RunError(NO_KEY)
    return message("There is one. It was not tried, since that costs money.")


def _tray() -> str:
    """Asked in another process, since Qt aborts the one in which it cannot start."""
    if not has_display():
        raise RunError(message("There is no display, so only the command line works here."))
    answer = subprocess.run([*own_command(), "--probe-tray"], capture_output=True, check=False, timeout=60).returncode
    if answer:
        raise RunError(NO_TRAY if answer == 3 else NO_WINDOW)
    return message("Handrail can keep working with its window closed.")
