"""Checks what Handrail needs of this computer, and says how to mend each."""

import asyncio
import subprocess
from collections.abc import Callable
from typing import Annotated

import typer

from browser.driver.installed import fetch_browser, find_browser
from browser.driver.launch import has_display, launch
from browser.protocol.failures import RunError
from browser.protocol.vault import VaultError
from desktop.cli.output import Json, show
from desktop.runs.kinds.agent import NO_KEY
from desktop.store.store import Store
from desktop.system.program import own_command
from desktop.vault.vault import KeyringVault

NO_TRAY = "This desktop has no tray, so keep Handrail's window open. On GNOME, the AppIndicator extension adds one."
NO_WINDOW = (
    "The window cannot start. On Debian or Ubuntu, run: sudo apt-get install libegl1 libxcb-cursor0 libxkbcommon-x11-0"
)


def doctor(
    get_browser: Annotated[bool, typer.Option("--get-browser", help="Download a browser if there is none.")] = False,
    json: Json = False,
) -> None:
    if get_browser and not find_browser():
        fetch_browser()
    vault = KeyringVault(Store())
    checks: dict[str, Callable[[], str]] = {
        "browser": lambda: asyncio.run(_browser()),
        "keyring": lambda: _keyring(vault),
        "key": lambda: _key(vault),
        "tray": _tray,
    }
    broken = set()
    for name, check in checks.items():
        try:
            words = check()
        except (RunError, VaultError) as error:
            words = str(error)
            broken.add(name)
        ok = name not in broken
        show(json, {"check": name, "ok": ok, "text": words}, f"{'ok' if ok else 'MEND':<5}{name:<9}{words}")
    raise typer.Exit(1 if broken - {"tray"} else 0)


async def _browser() -> str:
    async with launch(headed=False) as chromium:
        return f"{find_browser()}, version {chromium.browser.version}"


def _keyring(vault: KeyringVault) -> str:
    vault.check()
    return "It is there, and unlocked."


def _key(vault: KeyringVault) -> str:
    if not vault.api_key():
        raise RunError(NO_KEY)
    return "There is one. It was not tried, since that costs money."


def _tray() -> str:
    """Asked in another process, since Qt aborts the one in which it cannot start."""
    if not has_display():
        raise RunError("There is no display, so only the command line works here.")
    answer = subprocess.run([*own_command(), "--probe-tray"], capture_output=True, check=False, timeout=60).returncode
    if answer:
        raise RunError(NO_TRAY if answer == 3 else NO_WINDOW)
    return "Handrail can keep working with its window closed."
