"""Feeds the commit state, and has what it says on disk before any of its decisions is obeyed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from browser.protocol.needs import Journal
from browser.protocol.records import Commit, NextJob
from policies.commit_state import CommitState
from policies.comparison import alike, same_facts
from policies.deal import Deal
from policies.permits import Permit
from policies.risk.request import Cause


class Commits:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._state = CommitState()
        self._numbers: dict[int | None, int] = {}
        """The journal's number for each of the state's, since tools and earlier browsers write commits too."""
        self.begun = 0
        """How often a commit has been about to leave."""

    @contextmanager
    def state(self) -> Iterator[CommitState]:
        """Every event goes through here. Nothing is awaited inside the block."""
        yield self._state
        for standing in self._state.take_standings():
            if standing.number not in self._numbers:
                self._numbers[standing.number] = self._journal.state.commits.next_number
            self._journal.write(Commit(**standing._replace(number=self._numbers[standing.number])._asdict()))
            self.begun += standing.state == "sending"

    @property
    def permit(self) -> Permit | None:
        return self._state.permit(time.monotonic())

    @property
    def cause(self) -> Cause:
        return self._state.cause(time.monotonic())

    def end(self) -> None:
        with self.state() as state:
            state.end()

    def start_afresh(self) -> None:
        self.end()
        self._journal.write(NextJob())

    def doubts(self, deal: Deal) -> bool:
        """Whether an earlier try at this, by this run or by another, may have reached the site."""
        idle = self._numbers.get(self._state.idle_commit)
        own = [commit for commit in self._of_this_job() if commit.number != idle]
        if any(c.state == "sent" and not c.refused and same_facts(c.deal, deal) for c in own):
            return True
        in_doubt = False
        for commit in (*self._journal.commits_elsewhere(deal.site), *own):
            if commit.state == "sending" and alike(commit.deal, deal, same_run=commit in own):
                in_doubt = True
            elif commit.state == "sent" and commit.deal.maybe_sent and not commit.refused and alike(commit.deal, deal):
                in_doubt = False  # The person was warned, and settled it by saying yes.
        return in_doubt

    def answers_from(self, label: str | None = None) -> int:
        """The place in the journal after which answers belong to the next commit. A second try keeps the first's."""
        sent = (commit for commit in self._of_this_job() if commit.state == "sent" and not commit.refused)
        places = (commit.seq for commit in sent if commit.deal.label != label)
        return max(places, default=self._journal.state.commits.job_began_at)

    def _of_this_job(self) -> list[Commit]:
        commits = self._journal.state.commits
        return sorted(commits.since(commits.job_began_at), key=lambda commit: commit.number)
