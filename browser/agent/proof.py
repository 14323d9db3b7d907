"""Whether the journal and the pages bear out the checker's "done"."""

from collections.abc import Sequence
from pathlib import Path

from browser.agent.memory import is_to_commit
from browser.protocol.history import latest_answers
from browser.protocol.needs import Journal
from browser.protocol.outcome import fate, is_about_a_commit, last_commit, last_reply, looked_again, standing_no
from policies.confirmation import answer, confirmation, speaks_of_success, tells_of_failure


def proof(journal: Journal, quotation: str, pages: Sequence[str], pending: bool = False) -> str | None:
    """The site's own sentence: empty if a file is the proof, None if nothing is. `pages` follow the last commit."""
    since = reply.seq if (reply := last_reply(journal)) else 0
    commit, became = last_commit(journal, since), fate(journal, since)
    refused_one = is_about_a_commit(standing_no(journal))
    known = [entry.value for entry in latest_answers(journal)]
    if not (is_to_commit(journal) or pending or refused_one or became in ("refused", "in_doubt")):
        if commit is None and (found := answer(quotation, pages, known)):
            return found
        if downloads(journal):
            return ""
    if became == "in_doubt" and commit and looked_again(journal, commit):
        pages = pages[-1:]
    elif became not in ("accepted", "by_hand"):
        return None
    known += filter(None, (commit.deal.item, commit.deal.date, commit.deal.label)) if commit else ()
    # What stood on the page before the press confirms nothing. A failure that stands there again still counts.
    known += (line for line in commit.deal.shown if not tells_of_failure(line)) if commit else ()
    books = commit is not None and commit.deal.kind in ("pay", "book")
    sentence = confirmation(quotation, pages, known, pending, books)
    seen_through = became == "accepted" and not refused_one
    return sentence if sentence and (seen_through or speaks_of_success(sentence)) else None


def settle_doubt(journal: Journal) -> None:
    """Call once the site has confirmed the errand: its last commit did arrive."""
    since = reply.seq if (reply := last_reply(journal)) else 0
    if fate(journal, since) == "in_doubt" and (commit := last_commit(journal, since)):
        journal.write(commit.model_copy(update={"state": "sent"}))


def downloads(journal: Journal) -> list[Path]:
    """The files that were saved for the person's latest wish."""
    since = reply.at.timestamp() if (reply := last_reply(journal)) and reply.at else 0
    files = sorted(journal.downloads.glob("*"))
    return [file for file in files if (status := file.stat()).st_size and status.st_mtime >= since]
