"""Whether the journal and the pages bear out the checker's "done"."""

from collections.abc import Sequence
from pathlib import Path

from browser.protocol.needs import Journal
from browser.protocol.records import after
from browser.protocol.refusals import is_about_a_commit
from policies.answers import latest
from policies.confirmation import answer, confirmation, speaks_of_success, tells_of_failure
from policies.deal import OFF_THE_PAGE


def proof(journal: Journal, quotation: str, pages: Sequence[str], pending: bool = False) -> str | None:
    """The site's own sentence: empty if a file is the proof, None if nothing is. `pages` follow the last commit."""
    state = journal.state
    commit, became = state.commits.last_since(state.replied_at), state.commits.fate_since(state.replied_at)
    refused_one = is_about_a_commit(state.standing_no)
    known = [entry.value for entry in latest(state.entered)]
    others = [each for each in state.commits.since(state.replied_at) if each.deal.kind in OFF_THE_PAGE]
    if any(each.state == "sending" for each in others):
        return None
    replies = after(state.replies, state.replied_at)
    if commit is None and not refused_one and others and state.is_to_commit:
        # Where nothing went to a site, a plug or a partner may say what it has done, in its reply to that very call.
        own = [reply.text for reply in replies if reply.seq < others[-1].seq][-1:]
        return None if others[-1].refused else confirmation(quotation, own, known, pending, False)
    if commit is None and not state.is_to_commit:
        pages = [*(reply.text for reply in replies), *pages]
    if not (state.is_to_commit or pending or refused_one or became in ("refused", "in_doubt")):
        if commit is None and (found := answer(quotation, pages, known)):
            return found
        if downloads(journal):
            return ""
    if became == "in_doubt" and commit and state.commits.looked_again(commit):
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
    commits, since = journal.state.commits, journal.state.replied_at
    if commits.fate_since(since) == "in_doubt" and (commit := commits.last_since(since)):
        journal.write(commit.model_copy(update={"state": "sent"}))


def downloads(journal: Journal) -> list[Path]:
    """The files that were saved for the person's latest wish."""
    since = reply.at.timestamp() if (reply := journal.state.last_reply) and reply.at else 0
    files = sorted(journal.downloads.glob("*"))
    return [file for file in files if (status := file.stat()).st_size and status.st_mtime >= since]
