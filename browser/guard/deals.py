"""Puts a deal to the person, for as long as the commit state says to."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from browser.guard.answers import Answers
from browser.guard.commits import Commits
from browser.guard.own_words import declined
from browser.guard.scenes import Scene
from browser.protocol.failures import ActionError
from browser.protocol.needs import Person
from policies.answers import TICKED, listed
from policies.commit_state import Turn
from policies.dates import days_in
from policies.deal import UNDOING, Deal
from policies.deal_drafts import draft_deal
from policies.fence import site_of
from policies.messages import message
from policies.risk.rules import Verdict

NOT_SENT = "The person said no, so nothing was sent. Do not try another way to send it."
RESTLESS = message(
    "The page keeps changing or sending more, so Handrail has stopped asking. Press Take over to finish it."
)
CHOICES = (message("I have finished it myself"), message("Leave it"))
GAVE_UP = "The page kept changing, so this was not sent. Do not press it again. The person was offered to take over."


class Offer(NamedTuple):
    deal: Deal
    scene: Scene


class Deals:
    def __init__(self, answers: Answers, commits: Commits, person: Person) -> None:
        self._answers, self._commits, self._person = answers, commits, person
        self.turn = asyncio.Lock()
        """Held by whoever is asking, from the decision to ask until it has been obeyed."""

    def offer(self, verdict: Verdict, summary: str, scene: Scene, **more: object) -> Offer:
        """`more` are fields of the deal that the page does not give."""
        dated = any(days_in(entry.value) for entry in scene.answers)
        deal = draft_deal(verdict, summary, scene.url, scene.label, scene.excerpt, self._commits.cause.card, dated)
        since = self._commits.answers_from(scene.label)
        answers = listed([*([] if deal.kind in UNDOING else self._answers.carried(scene.url, since)), *scene.answers])
        extras = tuple(entry.label for entry in answers if entry.source == "site" and entry.value == TICKED)
        deal = deal.model_copy(update={"answers": answers, "extras": extras, **more})
        return Offer(deal.model_copy(update={"maybe_sent": deal.maybe_sent or self._commits.doubts(deal)}), scene)

    async def agree(
        self, read: Callable[[], Awaitable[Offer]], held: str | None = None, box: str | None = None
    ) -> None:
        """Returns with a permit in force and the commit journalled. Raises `Declined` at a no."""
        try:
            while (turn := self._offered(offer := await read(), held, box)).do == "ask":
                decision = await self._person.approve(turn.deal, offer.scene.picture)
                if not decision.allow:
                    raise declined(decision, NOT_SENT)
                self._answered(True)
                await self._person.ready()
        except ActionError:
            self._answered(False)
            raise
        if turn.do == "give_up":
            await self._person.ask(RESTLESS, CHOICES)
            raise ActionError(GAVE_UP)

    def _offered(self, offer: Offer, held: str | None, box: str | None) -> Turn:
        found = offer.scene.found
        site = site_of(found.control.frame_url) if found else ""
        with self._commits.state() as state:
            return state.offered(offer.deal, site or offer.deal.site, time.monotonic(), held, box)

    def _answered(self, yes: bool) -> None:
        with self._commits.state() as state:
            state.answered(yes)
