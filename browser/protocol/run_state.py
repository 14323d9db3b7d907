"""Where a run stands: the one fold over its journal. A name that ends in `_at` is a record's `seq`, or 0 for none."""

from dataclasses import dataclass, field

from browser.protocol.agent_memory import AgentMemory
from browser.protocol.asks import Ask, Asks, reply_in
from browser.protocol.commit_log import CommitLog
from browser.protocol.crossroads import Crossroads
from browser.protocol.events import STORED, Approval, Cost, Finished, Notice, Plan, Said, Started, Step
from browser.protocol.records import (
    Acted,
    CardAllowed,
    Carried,
    Commit,
    DetailAllowed,
    Entered,
    FileRead,
    HandOff,
    NextJob,
    Note,
    PageKept,
    Preliminaries,
    Record,
    Replied,
    SiteAllowed,
    TableGiven,
    TakenOver,
    Visited,
)
from browser.protocol.refusals import Refusals
from policies.deal import Entry

FOLDED: tuple[type[Record], ...] = (
    *STORED, Acted, CardAllowed, Carried, Commit, Crossroads, DetailAllowed, Entered, FileRead, HandOff, NextJob, Note,
    PageKept, Preliminaries, Replied, SiteAllowed, TableGiven, TakenOver, Visited,
)  # fmt: skip
"""The kinds of record that a journal must hand to `RunState.apply`."""


@dataclass
class RunState:
    """Only the journal changes it, and it does so in place: copy a collection before writing while you walk it."""

    asks: Asks = field(default_factory=Asks)
    commits: CommitLog = field(default_factory=CommitLog)
    memory: AgentMemory = field(default_factory=AgentMemory)

    seq: int = 0
    """That of the last record applied."""
    steps: int = 0
    cost_usd: float = 0
    used_model: bool = False
    alarmed: bool = False
    """A page has held hidden text that was aimed at the model."""
    notices: set[str] = field(default_factory=set)

    finishes: list[Finished] = field(default_factory=list)
    last_ending: Finished | None = None
    """Waiting is a finish, but no ending."""
    steps_at_last_ending: int = 0
    last_reply: Said | None = None
    """What the person last said to the ended run. Commits before it were made for another request."""

    last_page: str | None = None
    """The last address that is safe to open again."""
    last_acted: Acted | None = None
    entered: list[Entry] = field(default_factory=list)
    """In order, with those that a later one replaces."""
    carried: list[Carried] = field(default_factory=list)

    files_read: list[FileRead] = field(default_factory=list)
    replies: list[Replied] = field(default_factory=list)
    kept_pages: set[str] = field(default_factory=set)
    table: TableGiven | None = None

    allowed_sites: set[str] = field(default_factory=set)
    allowed_cards: list[CardAllowed] = field(default_factory=list)
    allowed_details: set[tuple[str, str, str]] = field(default_factory=set)
    """Whose detail, its label, and the site that may have it."""

    _refusals: Refusals = field(default_factory=Refusals)
    _awaits_reply: bool = False

    def apply(self, record: Record) -> None:
        self.seq = record.seq
        for part in (self.asks, self.commits, self.memory, self._refusals):
            part.apply(record)
        self._apply_to_endings(record)
        match record:
            case Step():
                self.steps = record.n
            case Cost():
                self.cost_usd, self.used_model = record.cost_usd, True
            case Notice():
                self.notices.add(record.text)
                self.alarmed |= record.kind == "hidden_text"
            case Visited():
                self.last_page = record.url
            case Acted():
                self.last_acted = record
            case Entered():
                self.entered.append(record.entry)
            case Carried():
                self.carried.append(record)
            case FileRead():
                self.files_read.append(record)
            case Replied():
                self.replies.append(record)
            case PageKept():
                self.kept_pages.add(record.name)
            case TableGiven():
                self.table = record
            case SiteAllowed():
                self.allowed_sites.add(record.site)
            case CardAllowed():
                self.allowed_cards.append(record)
            case DetailAllowed():
                self.allowed_details.add((record.person, record.label, record.site))

    def _apply_to_endings(self, record: Record) -> None:
        match record:
            case Finished():
                self.finishes.append(record)
                self._awaits_reply = record.status != "waiting"
                if record.status != "waiting":
                    self.last_ending, self.steps_at_last_ending, self._refusals = record, self.steps, Refusals()
            case Said() if self._awaits_reply:
                self.last_reply, self._awaits_reply = record, False
            case Started():
                self._awaits_reply = False

    @property
    def ended_at(self) -> int:
        return self.last_ending.seq if self.last_ending else 0

    @property
    def replied_at(self) -> int:
        return self.last_reply.seq if self.last_reply else 0

    @property
    def sent_for_latest_wish(self) -> list[Commit]:
        """What was sent, or may have been, since the person last replied to the ended run."""
        return [commit for commit in self.commits.since(self.replied_at) if commit.state != "not_sent"]

    @property
    def acted_at(self) -> int:
        return self.last_acted.seq if self.last_acted else 0

    @property
    def standing_no(self) -> Ask | None:
        """What the person has said no to, with no yes since."""
        return self._refusals.weightiest

    @property
    def is_turned_down(self) -> bool:
        """The person's last word is a no to an approval, and asks for no change."""
        return isinstance(ask := self.standing_no, Approval) and self.asks.words_at < ask.seq

    @property
    def standing_plan(self) -> Plan | None:
        """The latest plan, unless the person has spoken since the planner heard them."""
        plan = self.memory.plan
        return plan if plan and self.asks.said_at <= plan.heard else None

    @property
    def is_to_commit(self) -> bool:
        plan = self.standing_plan
        return plan is None or plan.commits

    def replies_to(self, text: str) -> list[str]:
        """What the person has answered to this question since the run last ended."""
        return [reply_in(answer) for answer in self.asks.answers_to(text, self.ended_at) if answer.by == "person"]
