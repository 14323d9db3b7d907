"""Where a run stands, read from records that replace one another."""

from browser.protocol.needs import Journal
from browser.protocol.records import Commit, Entered
from policies.answers import latest
from policies.deal import Entry


def latest_commits(journal: Journal) -> list[Commit]:
    """Each commit in its last known state, in the order in which they were made."""
    return list({commit.number: commit for commit in journal.read(Commit)}.values())


def next_commit_number(journal: Journal) -> int:
    return max((commit.number for commit in journal.read(Commit)), default=0) + 1


def latest_answers(journal: Journal, after: int = 0, last: int | None = None) -> tuple[Entry, ...]:
    return latest(entered.entry for entered in journal.read(Entered, after=after, last=last))
