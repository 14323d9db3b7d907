"""What the journal says of how an errand came out: what became of its last commit, and whether the person said no."""

from itertools import pairwise
from typing import Literal

from browser.protocol.events import Answered, Approval, Finished, Question, Said, Started, Step
from browser.protocol.needs import Journal
from browser.protocol.records import Acted, Commit, Record
from policies.replies import is_no

Fate = Literal["untried", "not_sent", "accepted", "refused", "in_doubt", "by_hand"]
"""With "by_hand", the person has used the browser since, and may have sent what the gate did not recognise."""


class TakenOver(Record):
    """The person was given the browser's window."""

    type: Literal["taken_over"] = "taken_over"


def last_ending(journal: Journal) -> int:
    """The place in the journal at which the run last ended. Waiting is no ending."""
    return max((end.seq for end in journal.read(Finished) if end.status != "waiting"), default=0)


def last_reply(journal: Journal) -> Said | None:
    """What the person last said to the ended run. Commits before it were made for another wish."""
    records: list[Finished | Said | Started] = journal.read(Finished, Said, Started)
    replies = (
        said
        for end, said in pairwise(records)
        if isinstance(end, Finished) and end.status != "waiting" and isinstance(said, Said)
    )
    return max(replies, key=lambda said: said.seq, default=None)


def last_commit(journal: Journal, after: int) -> Commit | None:
    latest = {commit.number: commit for commit in journal.read(Commit, after=after)}
    return latest[max(latest)] if latest else None


def fate(journal: Journal, after: int) -> Fate:
    commit = last_commit(journal, after)
    if commit and commit.state == "sent" and not commit.refused:
        return "accepted"
    if journal.read(TakenOver, after=commit.seq if commit else after, last=1):
        return "by_hand"
    if commit is None:
        return "untried"
    return "refused" if commit.refused else "in_doubt" if commit.state == "sending" else "not_sent"


def looked_again(journal: Journal, commit: Commit) -> bool:
    """Whether the site was asked afresh since the commit, so that the page is not just its failed answer."""
    if journal.read(Started, after=commit.seq, last=1):
        return True
    later = (acted for acted in journal.read(Acted, after=commit.seq) if not acted.commits)
    return any(acted.action == "open" or _follows_a_link(acted, commit) for acted in later)


def standing_no(journal: Journal) -> Approval | Question | None:
    """What the person has said no to, with no yes since. A no to a question stands only until the next step."""
    asks: dict[int, Approval | Question] = {}
    refused: list[Approval | Question] = []
    commits: set[int] = set()
    for record in journal.read(Approval, Question, Answered, Commit, Step, after=last_ending(journal)):
        match record:
            case Approval() | Question():
                asks[record.approval] = record
            case Answered(by="person") if record.allow is False or (not record.allow and is_no(record.text or "")):
                refused += [asks[record.approval]] if record.approval in asks else []
            case Answered(allow=True) if isinstance(ask := asks.get(record.approval), Approval):
                refused = [earlier for earlier in refused if is_about_a_commit(earlier) and not is_about_a_commit(ask)]
            case Commit() if record.number not in commits:
                commits.add(record.number)
                refused = []
            case Step():
                refused = [ask for ask in refused if isinstance(ask, Approval)]
    return max(refused, key=lambda ask: (is_about_a_commit(ask), ask.seq), default=None)


def is_turned_down(journal: Journal) -> bool:
    """The person's last word is a no to an approval, and asks for no change."""
    if not isinstance(ask := standing_no(journal), Approval):
        return False
    spoken: list[Answered | Said] = journal.read(Answered, Said, after=ask.seq)
    return not any(record.text for record in spoken)


def is_about_a_commit(ask: Approval | Question | None) -> bool:
    return isinstance(ask, Approval) and ask.kind != "site"


def _follows_a_link(acted: Acted, commit: Commit) -> bool:
    link = acted.control if acted.action == "click" else None
    return link is not None and link.role == "link" and link.label != commit.deal.label
