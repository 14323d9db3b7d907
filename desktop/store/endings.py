"""How a run ended, in words that can be translated."""

from browser.protocol.events import Finished
from desktop.store.store import Run, Store


def summary_of(store: Store, run: Run) -> str:
    """`run.summary` with its id, which only the journal keeps."""
    endings = store.journal(run.id).read(Finished, last=1) if run.summary else []
    return endings[0].summary if endings else run.summary
