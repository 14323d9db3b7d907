"""Where a run stands, read from records that replace one another."""

from browser.protocol.needs import Journal
from browser.protocol.records import Commit, Entered
from policies.deal import Entry


def latest_commits(journal: Journal) -> list[Commit]:
    """Each commit in its last known state, in the order in which they were made."""
    return list({commit.number: commit for commit in journal.read(Commit)}.values())


def latest_answers(journal: Journal, last: int | None = None) -> list[Entry]:
    entries = (entered.entry for entered in journal.read(Entered, last=last))
    return list({(entry.page, entry.label): entry for entry in entries}.values())
