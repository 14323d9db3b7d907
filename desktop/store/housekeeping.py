"""What is done to the data folder once a day: checking the database, and expiring pictures."""

from contextlib import suppress
from datetime import datetime, timedelta

from sqlmodel import select

from browser.protocol.events import Finished
from desktop.processes.addresses import find, workers_folder
from desktop.store.database import StoreError, plain_failures
from desktop.store.store import Store
from desktop.store.tables import RunRow

EVERY = timedelta(days=1)


def is_due(store: Store, now: datetime) -> bool:
    checked = store.database.last_checked()
    return checked is None or not timedelta() <= now - checked < EVERY


def keep_house(store: Store, now: datetime) -> None:
    """Raises `StoreError` if the database is damaged."""
    store.database.check()
    expire_pictures(store, now)


def forget_dead_workers(store: Store) -> None:
    for file in workers_folder(store.home).glob("*"):
        if not find(file) and (claim := store.claim(file.name, patience=0)):
            claim.close()


def expire_pictures(store: Store, now: datetime) -> None:
    for folder in store.home.glob("runs/*/pictures"):
        # A damaged run keeps its pictures, since its receipt cannot be read.
        with suppress(StoreError):
            expire_pictures_of(store, folder.parent.name, now)


def expire_pictures_of(store: Store, run: str, now: datetime) -> None:
    """Deletes an ended run's screenshots once they are older than the person allows. Receipts keep theirs."""
    oldest = (now - timedelta(days=store.settings().screenshot_days)).timestamp()
    with plain_failures(store.home):
        old = [path for path in store.folder(run).glob("pictures/*") if path.stat().st_mtime < oldest]
        if not old or _is_unended(store, run):
            return
        receipts = [end.receipt for end in store.journal(run).read(Finished) if end.receipt]
        kept = {name for receipt in receipts for name in (receipt.picture, receipt.payment_picture)}
        for path in old:
            if path.name not in kept:
                path.unlink(missing_ok=True)


def _is_unended(store: Store, run: str) -> bool:
    with store.session() as session:
        return session.exec(select(RunRow.status).where(RunRow.id == run)).first() in ("running", "waiting")
