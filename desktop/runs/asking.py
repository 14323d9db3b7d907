"""The person, as one run sees them: numbered approvals and questions, and the pause."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from browser.protocol.asks import Ask, reply_in
from browser.protocol.events import Activity, Answered, Approval, Granted, Question
from browser.protocol.needs import Decision, Journal
from desktop.runs.commands import Answer, CommandError
from desktop.runs.granting import Granting
from policies.comparison import same_facts
from policies.deal import Deal
from policies.messages import joined, message
from policies.replies import is_no, is_yes, place_among

LOOK_SECONDS = 1.0


def record_answer(journal: Journal, granting: Granting, ask: Ask | None, answer: Answer) -> Answered:
    """Journals the answer if it is the right kind of answer to an open ask."""
    text = (answer.text or "").strip() or None
    if ask is None:
        raise CommandError(message("Number {number} is not waiting for an answer.", number=answer.approval))
    if isinstance(ask, Question):
        return journal.write(_answer_to_question(ask, answer, text))
    if answer.allow is None:
        raise CommandError(message("An approval needs allow: true or false."))
    if answer.allow and answer.remember:
        granting.remember(ask.deal)
    # "No thanks" asks for no change.
    change = None if text and is_no(text) else text
    return journal.write(Answered(approval=answer.approval, allow=answer.allow, text=change))


def _answer_to_question(ask: Question, answer: Answer, text: str | None) -> Answered:
    choice = place_among(text or "", ask.choices) if answer.choice is None else answer.choice
    if answer.allow is False:
        # A no outranks a choice or a yes that came with it.
        return Answered(approval=ask.approval, allow=False, text=None if choice or is_yes(text or "") else text)
    if choice is None and text is None:
        raise CommandError(message("A question needs an answer in text."))
    if choice is not None and not 0 < choice <= len(ask.choices):
        raise CommandError(message("That is not one of the choices."))
    words = ask.choices[choice - 1] if choice else text
    return Answered(approval=ask.approval, allow=answer.allow, text=words, choice=choice)


class Asking:
    """`park` ends the run as waiting, and `changed` hears of each change of `activity`.

    `in_their_hands` says whether the work itself has given the person the browser, as for signing in.
    """

    def __init__(
        self,
        journal: Journal,
        granting: Granting,
        patience_seconds: float,
        park: Callable[[], None],
        changed: Callable[[], None],
        in_their_hands: Callable[[], bool],
    ) -> None:
        self._journal, self._granting, self._patience = journal, granting, patience_seconds
        self._park, self._changed, self._in_their_hands = park, changed, in_their_hands
        self._open: dict[int, tuple[Ask, asyncio.Future[Answered]]] = {}
        self._holds: set[Activity] = set()
        self._free = asyncio.Event()
        self._free.set()
        self._waiters, self._waiting_since, self._waited = 0, 0.0, 0.0
        self._nobody_there = self._parked = False
        self.late_yes: Deal | None = None
        """Approved while the run was parked. It counts once, and only for the same facts."""

    @property
    def activity(self) -> Activity:
        if self._holds:
            return "taken_over" if "taken_over" in self._holds else "paused"
        return "asking" if self._open else "working"

    @property
    def is_there(self) -> bool:
        return not self._nobody_there

    @property
    def waited_seconds(self) -> float:
        return self._waited + (time.monotonic() - self._waiting_since if self._waiters else 0)

    async def approve(self, deal: Deal, picture: bytes | None = None) -> Decision:
        deal = deal.model_copy(update={"cautions": self._granting.cautions})
        if reason := self._answered_already(deal):
            self._journal.write(Granted(deal=deal, reason=reason))
            return Decision(allow=True)
        if self._granting.objection:
            deal = deal.model_copy(update={"reason": joined(deal.reason, self._granting.objection)})
        facts = deal.model_dump(include={"kind", "site", "summary", "amount", "maybe_sent"})
        name = self._journal.keep(picture) if picture else None
        answered = await self._put(Approval(approval=self._next_number(), deal=deal, picture=name, **facts))
        if answered.allow:
            self._granting.heard_yes(deal)
        return Decision(allow=answered.allow is True, words=answered.text)

    async def ask(self, text: str, choices: Sequence[str] = ()) -> str:
        answered = await self._put(Question(approval=self._next_number(), text=text, choices=tuple(choices)))
        reply = reply_in(answered)
        return "No" if choices and answered.choice is None and is_no(reply) else reply

    async def ready(self) -> None:
        with self._waiting():
            while self._holds:
                await self._free.wait()

    def answer(self, answer: Answer) -> None:
        ask, future = self._open.get(answer.approval, (None, None))
        answered = record_answer(self._journal, self._granting, ask if future and not future.done() else None, answer)
        assert future
        future.set_result(answered)

    def hold(self, why: Activity, on: bool) -> None:
        (self._holds.add if on else self._holds.discard)(why)
        (self._free.clear if self._holds else self._free.set)()
        self._changed()

    def leave(self) -> None:
        """No answer can come any more."""
        self._nobody_there = True
        if self._holds or any(not future.done() for _, future in self._open.values()):
            self._give_up()

    def _answered_already(self, deal: Deal) -> str | None:
        late = self.late_yes
        if late and same_facts(late, deal) and late.maybe_sent == deal.maybe_sent:
            self.late_yes = None
            self._granting.heard_yes(deal)
            return message("You said yes to this while the errand was waiting.")
        return None if self._journal.state.alarmed else self._granting.answer(deal)

    def _next_number(self) -> int:
        return self._journal.state.asks.next_number

    async def _put(self, ask: Ask) -> Answered:
        future: asyncio.Future[Answered] = asyncio.get_running_loop().create_future()
        self._open[ask.approval] = ask, future
        try:
            self._journal.write(ask)
            self._changed()
            with self._waiting():
                await self._outwait(future)
                return await future
        except asyncio.CancelledError:
            # A parked run's ask stays open in the journal, for a late answer.
            if not self._parked and (future.cancelled() or not future.done()):
                self._journal.write(Answered(approval=ask.approval, by="withdrawn"))
            raise
        finally:
            del self._open[ask.approval]
            self._changed()

    async def _outwait(self, future: asyncio.Future[Answered]) -> None:
        """Parks the run if the answer does not come in time, and counts none of it while the person has the browser."""
        deadline = time.monotonic() + self._patience
        while not future.done():
            if "taken_over" in self._holds or self._in_their_hands():
                deadline = time.monotonic() + LOOK_SECONDS + self._patience
            left = 0 if self._nobody_there else deadline - time.monotonic()
            if left <= 0:
                await asyncio.sleep(0)
                return None if future.done() else self._give_up()
            await asyncio.wait([future], timeout=min(left, LOOK_SECONDS))
        return None

    def _give_up(self) -> None:
        self._parked = True
        self._park()

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        if not self._waiters:
            self._waiting_since = time.monotonic()
        self._waiters += 1
        try:
            yield
        finally:
            self._waiters -= 1
            if not self._waiters:
                self._waited += time.monotonic() - self._waiting_since
