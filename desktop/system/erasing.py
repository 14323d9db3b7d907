"""Deleting everything that Handrail keeps about its person."""

import shutil
from collections.abc import Callable

from desktop.store.database import StoreError, plain_failures
from desktop.store.log import stop_log
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.messages import message

# The person may have chosen a data folder that holds other things too.
FILES = (
    *(f"handrail.{ending}" for ending in ("db", "db-wal", "db-shm", "lock", "checked", "reserve")),
    *("scheduler.lock", "service.json"),
)
FOLDERS = ("runs", "live", "logs", "routines", "manuals")


def erase_everything(store: Store, vault: KeyringVault, stop_processes: Callable[[], None]) -> None:
    """The keyring goes first: only the database knows its items' names, so it must outlive a keyring that refuses."""
    if any(run.status == "running" for run in store.runs()):
        raise StoreError(message("An errand is still running. Stop it first."))
    vault.wipe()
    stop_processes()
    store.close()
    stop_log()
    with plain_failures(store.home):
        for folder in (store.home / name for name in FOLDERS):
            if folder.exists():
                shutil.rmtree(folder)
        for name in FILES:
            (store.home / name).unlink(missing_ok=True)
