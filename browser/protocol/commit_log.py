"""A run's commits, and what became of them."""

from dataclasses import dataclass, field
from typing import Literal

from browser.protocol.events import Started
from browser.protocol.records import Acted, Commit, NextJob, Record, TakenOver, after
from policies.deal import OFF_THE_PAGE

Fate = Literal["untried", "not_sent", "accepted", "refused", "in_doubt", "by_hand"]
"""With "by_hand", the person has used the browser since, and may have sent what the gate did not recognise."""


@dataclass
class CommitLog:
    by_number: dict[int, Commit] = field(default_factory=dict)
    """Each in its last known state, in the order in which they were made."""
    next_number: int = 1
    taken_over_at: int = 0
    job_began_at: int = 0
    """Commits and answers up to this place belong to another job."""
    _written: list[Commit] = field(default_factory=list)
    _opened_at: int = 0
    _links_followed_at: dict[str, int] = field(default_factory=dict)

    def apply(self, record: Record) -> None:
        match record:
            case Commit(reported=True):
                # It keeps its place, or it would pass for a commit of whatever the person has asked for since.
                earlier = self.by_number[record.number]
                self.by_number[record.number] = settled = record.model_copy(update={"seq": earlier.seq})
                self._written[self._written.index(earlier)] = settled
            case Commit():
                self.by_number[record.number] = record
                self.next_number = max(self.next_number, record.number + 1)
                self._written.append(record)
            case TakenOver():
                self.taken_over_at = record.seq
            case NextJob():
                self.job_began_at = record.seq
            case Started() | Acted(action="open", commits=False):
                self._opened_at = record.seq
            case Acted(action="click", commits=False) if record.control and record.control.role == "link":
                self._links_followed_at[record.control.label] = record.seq

    @property
    def all(self) -> list[Commit]:
        return list(self.by_number.values())

    @property
    def maybe_sent(self) -> list[Commit]:
        """Those that were sent, or may have been."""
        return [commit for commit in self.by_number.values() if commit.state != "not_sent"]

    def since(self, place: int) -> list[Commit]:
        """Those that were made or changed after this place, each in its last known state."""
        return list({commit.number: commit for commit in after(self._written, place)}.values())

    def last_since(self, place: int) -> Commit | None:
        """The last that went to a site."""
        on_pages = (commit for commit in self.since(place) if commit.deal.kind not in OFF_THE_PAGE)
        return max(on_pages, key=lambda commit: commit.number, default=None)

    def fate_since(self, place: int) -> Fate:
        """What became of the last commit after this place."""
        commit = self.last_since(place)
        if commit and commit.state == "sent" and not commit.refused:
            return "accepted"
        if self.taken_over_at > (commit.seq if commit else place):
            return "by_hand"
        if commit is None:
            return "untried"
        return "refused" if commit.refused else "in_doubt" if commit.state == "sending" else "not_sent"

    def looked_again(self, commit: Commit) -> bool:
        """Whether the site was asked anew since the commit, so that the page is not just its failed answer."""
        links = (place for label, place in self._links_followed_at.items() if label != commit.deal.label)
        return max([self._opened_at, *links]) > commit.seq
