"""A report for whoever helps with a fault: versions, settings, how recent errands ended, and the log."""

import platform
from importlib.metadata import PackageNotFoundError, version

from browser.driver.installed import find_browser
from desktop.store.log import read_log
from desktop.store.store import Run, Store

PACKAGES = ("handrail", "playwright", "anthropic", "PySide6_Essentials", "keyring")


def version_of(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "unknown"


def support_report(store: Store) -> str:
    """It holds nothing that the person typed, that a page said, or that the vault keeps."""
    browser = find_browser()
    parts = {
        "Versions": "\n".join(f"{package} {version_of(package)}" for package in PACKAGES),
        "Computer": f"{platform.platform()}\nPython {platform.python_version()}\nBrowser: {browser and browser.name}",
        "Settings": store.settings().model_dump_json(indent=2),
        "Recent errands": "\n".join(map(_outline, store.runs(30))),
        "Log": read_log(store.home),
    }
    return "\n\n".join(f"== {title} ==\n{text}" for title, text in parts.items())


def _outline(run: Run) -> str:
    alarm = " hidden text" if run.alarmed else ""
    return f"{run.started:%Y-%m-%d %H:%M} {run.id} {run.errand.kind} {run.status} ${run.cost_usd:.2f}{alarm}"
