"""Replays a routine up to its first commit, and stops before it."""

from collections.abc import Sequence
from dataclasses import replace

from browser.protocol.errand import Ending, Errand
from browser.protocol.failures import Declined
from browser.protocol.needs import Decision, Person
from browser.protocol.vault import CARD_FIELDS
from browser.routines.replay import Replay
from browser.routines.routine import Routine, in_words
from browser.routines.signing_in import sign_in, signed_out
from browser.routines.stuck import Stuck
from desktop.runs.job import Job
from desktop.runs.kinds.baskets import Basket
from policies.deal import Deal
from policies.messages import message_template

ON_THE_WAY = ("site", "login", "detail")
STUCK = message_template("The rehearsal is stuck at step {step}. {reason}")
GOT_THERE = message_template(
    "The rehearsal got as far as this step, and stopped before it: {step}. Nothing was booked, paid or sent."
)


class Rehearsing:
    """Says no to every commit, before the person or a grant can say yes."""

    def __init__(self, person: Person) -> None:
        self._person = person
        self.stopped_at: Deal | None = None

    async def approve(self, deal: Deal, picture: bytes | None = None) -> Decision:
        if deal.kind in ON_THE_WAY:
            return await self._person.approve(deal, picture)
        self.stopped_at = deal
        return Decision(False)

    async def ask(self, text: str, choices: Sequence[str] = ()) -> str:
        return await self._person.ask(text, choices)

    async def ready(self) -> None:
        await self._person.ready()


async def rehearse(job: Job, errand: Errand, routine: Routine, values: dict[str, str]) -> Ending:
    job.needs = replace(job.needs, person=(person := Rehearsing(job.needs.person)))
    last = first_commit(routine)
    async with job.door(errand) as door:
        replay = Replay(door, job.needs, routine, values, job.errand.attachments, look=True)
        basket, trouble = Basket(job, routine), None
        try:
            await replay.open()
            await basket.begin(door, replay)
            try:
                await replay.up_to(last)
            except Stuck:
                if not (await signed_out(door, routine) and await sign_in(door, job.needs)):
                    raise
                await replay.open()
                await replay.up_to(last)
        except Stuck as stuck:
            trouble = STUCK(step=stuck.place + 1, reason=stuck.reason)
        except Declined:
            if person.stopped_at is None:
                raise
        await basket.abandon(door)
    if trouble:
        return Ending(status="failed", summary=trouble)
    step = person.stopped_at.summary if person.stopped_at else in_words(routine.steps[last])
    return Ending(status="done", summary=GOT_THERE(step=step))


def first_commit(routine: Routine) -> int:
    """Giving a card counts as one. Where no step is known to send anything, the last is taken to."""
    sending = (step.commits or (step.do == "secret" and step.value in CARD_FIELDS) for step in routine.steps)
    pressing = [place for place, step in enumerate(routine.steps) if step.do != "save_page"]
    return next((place for place, sends in enumerate(sending) if sends), max(pressing, default=0))
