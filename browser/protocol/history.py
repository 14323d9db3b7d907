"""Short names for parts of `Journal.state`."""

from browser.protocol.needs import Journal
from browser.protocol.records import Commit
from policies.answers import latest
from policies.deal import Entry


def latest_commits(journal: Journal) -> list[Commit]:
    return journal.state.commits.all


def latest_answers(journal: Journal) -> tuple[Entry, ...]:
    return latest(journal.state.entered)
