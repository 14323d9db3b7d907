"""Handrail's own questions on whether to go on, and the person's answers to any question."""

from collections.abc import Sequence
from typing import Literal

from browser.protocol.events import Answered, Approval, Question, Said
from browser.protocol.failures import LimitError
from browser.protocol.needs import Journal, Needs
from browser.protocol.outcome import last_ending
from browser.protocol.records import Record
from policies.replies import is_no, is_yes, place_among

TRIES = 3


class Crossroads(Record):
    """Written before the question, so that an answer that comes after the run was parked is read in the same way."""

    type: Literal["crossroads"] = "crossroads"
    text: str
    onward: tuple[str, ...]
    """The choices that go on."""
    stop: str = ""
    """The choice that does not. Without one the question is open, and the person's own words go on too."""
    farewell: str
    """The ending's summary, if the run stops here."""

    def way(self, reply: str) -> str | None:
        """The choice that the reply means, or None if that is not clear. Raises `LimitError` if it means stop."""
        if place := place_among(reply, self.onward):
            return self.onward[place - 1]
        if is_no(reply) or (self.stop and place_among(reply, [self.stop])):
            raise LimitError(self.farewell)
        if not self.stop:
            return reply
        return self.onward[0] if len(self.onward) == 1 and is_yes(reply) else None

    async def ask(self, needs: Needs) -> str:
        """The choice with which to go on. An unclear reply is asked again, and in the end stops as a no does."""
        needs.journal.write(self)
        choices = (*self.onward, *filter(None, [self.stop]))
        for _ in range(TRIES):
            if way := self.way(await needs.person.ask(self.text, choices)):
                return way
        raise LimitError(self.farewell)


def heed_late_answer(journal: Journal) -> None:
    """Raises `LimitError` if the last thing asked was whether to go on, and the person has since said not to."""
    since = last_ending(journal)
    asks: list[Approval | Question] = journal.read(Approval, Question, after=since, last=1)
    for crossroads in journal.read(Crossroads, after=since, last=1):
        if asks and isinstance(asks[0], Question) and asks[0].text == crossroads.text:
            said = [said.text for said in journal.read(Said, after=asks[0].seq, last=1) if is_no(said.text)]
            if any(crossroads.way(reply) is None for reply in (*replies_to(journal, crossroads.text)[-1:], *said)):
                raise LimitError(crossroads.farewell)


def replies_to(journal: Journal, text: str) -> list[str]:
    """What the person has answered to this question since the run last ended."""
    asked = {ask.approval for ask in journal.read(Question, after=last_ending(journal)) if ask.text == text}
    return [reply_in(answer) for answer in journal.read(Answered) if answer.approval in asked and answer.by == "person"]


def reply_in(answer: Answered) -> str:
    return answer.text or "No"


def is_pick(answer: Answered, ask: Approval | Question) -> bool:
    """Older journals hold only the text."""
    choices: Sequence[str] = ask.choices if isinstance(ask, Question) else ()
    return answer.choice is not None or place_among(answer.text or "", choices) is not None


def answers(journal: Journal, after: int = 0) -> list[tuple[Approval | Question, Answered]]:
    """Each answer that the person gave, with what it answers."""
    given = [answer for answer in journal.read(Answered, after=after) if answer.by == "person"]
    asks: list[Approval | Question] = journal.read(Approval, Question) if given else []
    numbered = {ask.approval: ask for ask in asks}
    return [(numbered[answer.approval], answer) for answer in given if answer.approval in numbered]


def typed_words(journal: Journal) -> list[str]:
    """All that the person has typed since the errand began, in order. A pick is somebody else's wording."""
    typed = [answer for ask, answer in answers(journal) if not is_pick(answer, ask)]
    records: list[Said | Answered] = [*journal.read(Said), *typed]
    return [record.text for record in sorted(records, key=lambda record: record.seq) if record.text]
