"""One errand, from its plan to its checked ending."""

from dataclasses import dataclass, field

from browser.agent import planner
from browser.agent.batch import Batches
from browser.agent.blocks import tagged
from browser.agent.briefing import Briefing
from browser.agent.checker import check
from browser.agent.claude import Claude
from browser.agent.context import Context
from browser.agent.loop import drive
from browser.agent.supervision import Supervisor
from browser.agent.tools import Tool, own_tools
from browser.agent.toolset import BrowserToolset, Files
from browser.guard.door import Door
from browser.protocol.errand import Ending, Errand
from browser.protocol.events import Plan, Step
from browser.protocol.needs import Needs
from browser.protocol.situation import Situation

AGAIN, NOT_AGAIN = "Yes, book it again", "No, stop"
MOST_QUESTIONS = 6


@dataclass(frozen=True)
class Extras:
    standing: str = ""
    """Tagged text for the opening of every conversation."""
    tools: list[Tool] = field(default_factory=list)


class Agent:
    def __init__(
        self,
        errand: Errand,
        needs: Needs,
        door: Door,
        claude: Claude,
        situation: Situation,
        hand_off_tokens: int,
        extras: Extras | None = None,
    ) -> None:
        extras = extras or Extras()
        self._needs, self._door, self._claude = needs, door, claude
        self._briefing = Briefing(errand, needs.journal, situation)
        files = Files(errand.attachments, needs.journal.downloads)
        tools = [*own_tools(door, needs, claude, self._briefing), *extras.tools]
        self._batches = Batches(door, BrowserToolset(door, files), tools, claude.caps)
        self._context = Context(door, self._briefing, files, self._batches.declarations(), hand_off_tokens)
        self._context.standing = extras.standing

    async def run(self) -> Ending:
        journal = self._needs.journal
        begun = bool(journal.read(Step, last=1))
        if not begun and not journal.read(Plan) and (refused := await self._plan()):
            return refused
        for first in journal.read(Plan)[:1]:
            await self._door.allow(first.sites)
        return await self._drive("resumed" if begun else "begun")

    async def take_over(self, brief: str) -> Ending:
        """Goes on from where a routine got stuck."""
        self._context.standing += "\n" + tagged("notes", brief)
        return await self._drive("handed_over")

    async def _plan(self) -> Ending | None:
        draft = await planner.draft(self._claude, self._briefing)
        if draft is None:
            return None
        if draft.steps or draft.sites:
            self._needs.journal.write(draft.plan())
        earlier = self._briefing.situation.earlier
        if 0 < draft.repeats <= len(earlier):
            receipt = earlier[draft.repeats - 1].receipt
            what = ", ".join(filter(None, (receipt.what, receipt.when, receipt.reference)))
            answer = await self._needs.person.ask(
                f"You have booked this already: {what}. Book it again?", (AGAIN, NOT_AGAIN)
            )
            if answer.casefold() in (NOT_AGAIN.casefold(), "no", "n"):
                return Ending(status="stopped", summary="You had booked this already.")
        if missing := [question for question in draft.missing[:MOST_QUESTIONS] if question.strip()]:
            await self._needs.person.ask("\n".join(missing))
        return None

    async def _drive(self, occasion: str) -> Ending:
        await self._context.restart(occasion)
        supervisor = Supervisor(self._door, self._needs, self._context)
        while True:
            last_words = await drive(self._claude, self._context, self._batches, supervisor.before_turn)
            await self._door.calm()
            ending = await check(self._claude, self._door, self._briefing, last_words)
            # The person may have spoken while the checker was reading.
            if not self._context.catch_up():
                return ending
