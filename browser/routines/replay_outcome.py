"""What a replay has sent, and whether the site has confirmed it."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from browser.guard.door import Door
from browser.protocol.errand import Ending, Receipt
from browser.protocol.failures import ActionError
from browser.protocol.needs import Journal
from browser.protocol.records import Commit, LastPage
from browser.routines.confirming import reference_in, sightings
from browser.routines.finding import candidates
from browser.routines.routine import Routine, Step
from policies.confirmation import tells_of_failure
from policies.fence import site_of
from policies.messages import message, message_template
from policies.moments import CLOCK, moment_in
from policies.words.vocabulary import says

PAUSE = 0.25
ANSWERED_WITH_AN_ERROR = message("The site answered with an error.")
NO_PROPER_ANSWER = message("The site gave no proper answer.")
NOTHING_LEFT = message("Handrail saw nothing leave for the site.")
NOT_CONFIRMED = message_template("“{name}” did all its steps, but the site did not confirm it.")
NOTHING_TO_FIND = message_template("“{name}” did all its steps, but it knows no confirmation to find.")


class ReplayOutcome:
    """Make it before the first step: what was sent or downloaded earlier is not this replay's."""

    def __init__(self, door: Door, journal: Journal, routine: Routine, values: Mapping[str, str]) -> None:
        self._door, self._journal, self._routine, self._values = door, journal, routine, values
        self._routine_commits = any(step.commits and not step.optional for step in routine.steps)
        self._since = journal.state.seq
        self._seen_before, self._files_before = 0, len(door.tabs.downloaded)

    @property
    def commits(self) -> list[Commit]:
        """What this replay has sent, or may have."""
        return [commit for commit in self._journal.state.commits.since(self._since) if commit.state != "not_sent"]

    @property
    def refused(self) -> bool:
        return any(commit.refused for commit in self.commits)

    @property
    def in_doubt(self) -> bool:
        return any(commit.state == "sending" for commit in self.commits)

    @property
    def _sends(self) -> bool:
        return self._routine_commits or bool(self.commits)

    async def nothing_left(self) -> bool:
        """A commit was allowed, no request followed, and its control is still there: the form rejected a value."""
        if self.commits or not self._journal.state.commits.since(self._since):
            return False
        pressed = [step.target for step in self._routine.steps if step.commits and step.target]
        with suppress(ActionError):
            return bool(pressed and candidates(pressed[-1], await self._door.controls()))
        return False

    async def count_sightings(self, step: Step) -> None:
        """Call before each step. Wording that stood on the page before a commit confirms nothing."""
        if step.commits and self._routine.confirmation:
            self._seen_before = len(sightings(self._routine.confirmation, await self._page()))

    async def confirmation(self, patience: float) -> tuple[str, str | None]:
        """Waits for the wording or the file. Gives the page, and the evidence if there is any."""
        deadline = time.monotonic() + (patience if self._routine.confirmation or not self._sends else 0)
        while True:
            evidence = self._evidence(page := await self._page())
            if (evidence is not None and not self._hindrance()) or time.monotonic() >= deadline:
                return page, evidence
            await asyncio.sleep(PAUSE)

    async def ending(self, patience: float, picture: bool) -> Ending:
        """Done only if the site took what was sent, and states the recorded wording now as it did not before."""
        page, evidence = await self.confirmation(patience)
        self._journal.write(LastPage(text=page[:4000], url=self._door.clean(self._door.tabs.active.url)))
        name = self._routine.name
        if hindrance := self._hindrance():
            summary = message("“{name}” did all its steps. {hindrance}", name=name, hindrance=hindrance)
            return Ending(status="unconfirmed", summary=summary)
        if evidence is None:
            lacking = NOT_CONFIRMED if self._routine.confirmation else NOTHING_TO_FIND
            return Ending(status="unconfirmed", summary=lacking(name=name))
        summary = message("“{name}” is done. {proof}", name=name, proof=told(evidence))
        return Ending(status="done", summary=summary, receipt=await self._receipt(evidence, page, picture))

    def _evidence(self, page: str) -> str | None:
        """The site's own sentence. Empty if the routine sends nothing, and a file is the proof."""
        found = sightings(self._routine.confirmation, page)
        if len(found) <= self._seen_before:
            return "" if not self._sends and len(self._door.tabs.downloaded) > self._files_before else None
        deals = [commit.deal for commit in self.commits]
        known = [*self._values.values(), *(deal.item for deal in deals if deal.item)]
        books = any(deal.kind in ("pay", "book") for deal in deals[-1:]) and not says(found[-1].sentence, "undone")
        if self._sends and any(tells_of_failure(passage.surroundings, known, books=books) for passage in found):
            return None
        return found[-1].sentence

    def _hindrance(self) -> str | None:
        """Why this replay is not done, whatever the page says."""
        became = self._journal.state.commits.fate_since(self._since)
        if became == "by_hand":
            return None
        if self.refused:
            return ANSWERED_WITH_AN_ERROR
        if self.in_doubt:
            return NO_PROPER_ANSWER
        return NOTHING_LEFT if self._routine_commits and became != "accepted" else None

    async def _receipt(self, evidence: str, page: str, picture: bool) -> Receipt:
        deals = [commit.deal for commit in self.commits]
        deal = deals[-1] if deals else None
        return Receipt(
            site=deal.site if deal else site_of(self._door.tabs.active.url),
            what=(deal and deal.item) or self._routine.name,
            evidence=evidence,
            when=deal.date if deal else None,
            starts=moment_in(deal.date or picked(self._routine, self._values), date.today()) if deal else None,
            amount=deal.amount if deal else None,
            answers=deal.answers if deal else (),
            reference=reference_in(page),
            picture=self._journal.keep((await self._door.look()).picture) if picture else None,
        )

    async def _page(self) -> str:
        try:
            await self._door.calm()
            return (await self._door.read()).clear_text
        except ActionError:
            return ""


def told(evidence: str) -> str:
    return (
        message("The site says: “{evidence}”", evidence=evidence) if evidence else message("The file was downloaded.")
    )


def picked(routine: Routine, values: Mapping[str, str]) -> str:
    """The first day that was picked, with its slot's hour, for a site whose last page names none."""
    for step in routine.steps:
        if step.do == "pick_day" and step.target and step.input:
            hour = CLOCK.search(f"{step.target.label} {step.target.near}")
            return f"{values[step.input]} {hour[0] if hour else ''}"
    return ""
