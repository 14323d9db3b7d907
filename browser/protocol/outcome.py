"""A short name for a part of `Journal.state`."""

from browser.protocol.asks import Ask
from browser.protocol.needs import Journal
from browser.protocol.records import TakenOver

__all__ = ["TakenOver", "standing_no"]


def standing_no(journal: Journal) -> Ask | None:
    return journal.state.standing_no
