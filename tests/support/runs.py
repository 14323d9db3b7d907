"""A run in the real store, for tests of the parts below the engine."""

from browser.protocol.errand import Errand
from browser.protocol.needs import Journal
from desktop.store.store import Store, new_run_id


def new_journal(store: Store, errand: Errand | None = None) -> Journal:
    run = new_run_id()
    store.add_run(run, errand or Errand(task="Book a table"))
    return store.journal(run)
