"""The permit in force, and the journal's record of the commit that it allows."""

import time
from typing import Literal

from browser.protocol.history import latest_commits
from browser.protocol.needs import Journal
from browser.protocol.records import Afresh, Commit
from policies.deal import Deal
from policies.permits import Permit, same_facts
from policies.risk.request_body import Request


class Commits:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._permit: Permit | None = None
        self._record: Commit | None = None
        self._unanswered: dict[str, Commit] = {}
        """By the id of a request that has left. One that never gets an answer stays here."""
        self.left = False
        """Something that the permit covers has gone to the site."""
        self.since = sum(mark.seq for mark in journal.read(Afresh, last=1))
        """Commits and answers up to this place in the journal belong to another job."""
        self.seen: list[str] = []
        """The clear text of the pages looked at since the last commit."""

    @property
    def permit(self) -> Permit | None:
        return self._permit if self._permit and self._permit.lasts(time.monotonic()) else None

    def doubts(self, deal: Deal) -> bool:
        """Whether an earlier try at this may have reached the site."""
        earlier = (c for c in latest_commits(self._journal) if c.seq > self.since and c.deal.site == deal.site)
        return any(c.state == "sending" or (c.state == "sent" and same_facts(c.deal, deal)) for c in earlier)

    def answers_from(self, label: str | None = None) -> int:
        """The place in the journal after which answers belong to the next commit. A second try keeps the first's."""
        sent = (commit for commit in latest_commits(self._journal) if commit.state == "sent")
        return max([self.since, *(commit.seq for commit in sent if commit.deal.label != label)])

    def begin(self, deal: Deal, merchant: frozenset[str]) -> None:
        """After a yes, and before anything is done about it."""
        self.end()
        self._record = self._journal.write(Commit(number=self._next_number(), state="sending", deal=deal))
        self._permit, self.left, self.seen = Permit(deal, time.monotonic(), merchant), False, []

    def by_person(self, deal: Deal, request: str) -> None:
        commit = Commit(number=self._next_number(), state="sending", deal=deal, by_person=True)
        self._unanswered[request], self.seen = self._journal.write(commit), []

    def leaving(self, id: str, request: Request) -> None:
        """Before a commit's request is released."""
        assert self._permit and self._record
        self._become("sending")
        self._permit = self._permit.having_sent(request, time.monotonic())
        self._unanswered[id], self.left = self._record, True

    def answered(self, id: str) -> None:
        commit = self._unanswered.pop(id, None)
        if commit is None or any(other.number == commit.number for other in self._unanswered.values()):
            return
        if self._record and self._record.number == commit.number:
            self._become("sent")
        else:
            self._journal.write(commit.model_copy(update={"state": "sent"}))

    def covers_a_box(self) -> bool:
        """A permit answers the site's own confirm boxes until its commit has left."""
        return self.permit is not None and not self.permit.sent

    def reached(self, site: str) -> None:
        self._permit = self._permit and self._permit.having_reached(site)

    def pressed(self, site: str) -> None:
        self._permit = self._permit and self._permit.having_pressed(site)

    def settled(self) -> None:
        """The page has finished answering the approved action. A later request makes it "sending" again."""
        if self._record and all(other.number != self._record.number for other in self._unanswered.values()):
            self._become("sent" if self.left else "not_sent")

    def end(self) -> None:
        self.settled()
        self._permit = self._record = None

    def _become(self, state: Literal["sending", "sent", "not_sent"]) -> None:
        if self._record and self._record.state != state:
            self._record = self._journal.write(self._record.model_copy(update={"state": state}))

    def _next_number(self) -> int:
        return max((commit.number for commit in self._journal.read(Commit)), default=0) + 1
