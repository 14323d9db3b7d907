"""What a run has asked the person, and all that they have answered and said."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from browser.protocol.crossroads import Crossroads
from browser.protocol.events import Answered, Approval, Question, Said
from browser.protocol.records import Record, after
from policies.replies import place_among

Ask = Approval | Question
BARE_NO = "No"
"""The reply that stands for a refusal with no words."""


@dataclass
class Asks:
    by_number: dict[int, Ask] = field(default_factory=dict)
    open: dict[int, Ask] = field(default_factory=dict)
    last: Ask | None = None
    crossroads: Crossroads | None = None
    """The latest."""
    answers: list[Answered] = field(default_factory=list)
    """Withdrawals too."""
    said: list[Said] = field(default_factory=list)
    typed_words: list[str] = field(default_factory=list)
    """All that the person has typed since the errand began, in order. A pick is somebody else's wording."""
    heard_at: int = 0
    """The last thing said or answered."""
    words_at: int = 0
    """The last of those that had any text."""

    def apply(self, record: Record) -> None:
        match record:
            case Approval() | Question():
                self.by_number[record.approval] = self.open[record.approval] = self.last = record
            case Crossroads():
                self.crossroads = record
            case Said():
                self.said.append(record)
                self._hear(record, typed=True)
            case Answered() if ask := self.by_number.get(record.approval):
                self.open.pop(record.approval, None)
                self.answers.append(record)
                self._hear(record, typed=record.by == "person" and not is_pick(record, ask))

    @property
    def next_number(self) -> int:
        return self.last.approval + 1 if self.last else 1

    @property
    def said_at(self) -> int:
        return self.said[-1].seq if self.said else 0

    def answered_after(self, place: int) -> list[tuple[Ask, Answered]]:
        """Each answer that the person gave, with what it answers."""
        return [(self.by_number[each.approval], each) for each in after(self.answers, place) if each.by == "person"]

    def answers_to(self, text: str, asked_after: int = 0) -> list[Answered]:
        """How each question with this text was closed."""
        questions = (ask for ask in self.by_number.values() if isinstance(ask, Question) and ask.seq > asked_after)
        numbers = {question.approval for question in questions if question.text == text}
        return [answer for answer in self.answers if answer.approval in numbers]

    def _hear(self, record: Said | Answered, typed: bool) -> None:
        self.heard_at = record.seq
        if record.text:
            self.words_at = record.seq
            if typed:
                self.typed_words.append(record.text)


def reply_in(answer: Answered) -> str:
    return answer.text or BARE_NO


def is_pick(answer: Answered, ask: Ask) -> bool:
    """Older journals hold only the text."""
    choices: Sequence[str] = ask.choices if isinstance(ask, Question) else ()
    return answer.choice is not None or place_among(answer.text or "", choices) is not None
