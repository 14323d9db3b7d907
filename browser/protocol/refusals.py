"""What the person has said no to since the run last ended, with no yes since."""

from dataclasses import dataclass, field

from browser.protocol.asks import Ask
from browser.protocol.crossroads import Crossroads
from browser.protocol.events import Answered, Approval, Question, Step
from browser.protocol.records import Commit, Record
from policies.messages import Message
from policies.replies import is_no


@dataclass
class Refusals:
    """A no to a question stands only until the next step, and any no only until the next new commit."""

    _asks: dict[int, Ask] = field(default_factory=dict)
    _refused: list[Ask] = field(default_factory=list)
    _commits: set[int] = field(default_factory=set)
    _stop: str = ""

    def apply(self, record: Record) -> None:
        match record:
            case Approval() | Question():
                self._asks[record.approval] = record
            case Answered() if ask := self._asks.get(record.approval):
                self._answer(ask, record)
            case Commit() if record.number not in self._commits:
                self._commits.add(record.number)
                self._refused = []
            case Crossroads():
                self._stop = record.stop
            case Step():
                self._refused = [ask for ask in self._refused if isinstance(ask, Approval)]

    @property
    def weightiest(self) -> Ask | None:
        return max(self._refused, key=lambda ask: (is_about_a_commit(ask), ask.seq), default=None)

    def _answer(self, ask: Ask, answer: Answered) -> None:
        # A choice that Handrail worded is a no only if it is the one that stops, however it reads.
        refuses = answer.text == self._stop if isinstance(answer.text, Message) else is_no(answer.text or "")
        says_no = answer.allow is False or (not answer.allow and refuses)
        if says_no and answer.by == "person":
            self._refused.append(ask)
        elif answer.allow and isinstance(ask, Approval):
            # A yes to a site does not lift a no to a commit.
            self._refused = [no for no in self._refused if is_about_a_commit(no) and not is_about_a_commit(ask)]


def is_about_a_commit(ask: Ask | None) -> bool:
    return isinstance(ask, Approval) and ask.kind != "site"
