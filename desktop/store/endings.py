"""How an earlier run ended, read without folding its whole journal."""

from browser.protocol.events import Finished
from desktop.store.database import StoreError
from desktop.store.store import DAMAGED, Run, Store


def ending_of(store: Store, run: str) -> Finished | None:
    """None also if the record is damaged, so that it spoils no list and no other errand."""
    try:
        return next(iter(store.journal(run).read(Finished, last=1)), None)
    except StoreError:
        return None


def summary_of(store: Store, run: Run) -> str:
    """`run.summary` with its id, which only the journal keeps."""
    if run.damaged:
        return DAMAGED
    ending = ending_of(store, run.id) if run.summary else None
    return ending.summary if ending else run.summary
