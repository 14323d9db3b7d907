"""One errand, from its plan to its checked ending."""

from dataclasses import dataclass, field

from browser.agent.batch import Batch, Batches
from browser.agent.blocks import sections, tagged
from browser.agent.briefing import Briefing
from browser.agent.checker import check
from browser.agent.claude import Claude
from browser.agent.context import Context
from browser.agent.effects import Effects, Tool
from browser.agent.loop import drive
from browser.agent.planner import make_plan
from browser.agent.supervision import Supervisor
from browser.agent.tools import helping_tools, own_tools
from browser.agent.toolset import BrowserToolset, Files
from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending, Errand
from browser.protocol.events import Plan
from browser.protocol.needs import Needs
from browser.protocol.questions import ask_way
from browser.protocol.situation import Situation
from policies.messages import message

AGAIN, NOT_AGAIN = message("Yes, book it again"), message("No, stop")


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
        tools = [*own_tools(needs.journal), *helping_tools(claude, self._briefing), *extras.tools]
        self._batches = Batches(door, BrowserToolset(door, files), tools, Effects(door, needs), claude.caps)
        self._context = Context(door, self._briefing, files, self._batches.declarations(), hand_off_tokens)
        self._context.standing = extras.standing
        self._supervisor = Supervisor(door, needs, self._context)

    async def run(self) -> Ending:
        begun = self._needs.journal.state.steps > 0
        await self._plan()
        await self._settle_preliminaries()
        return await self._drive("resumed" if begun else "begun")

    async def take_over(self, brief: str, commits: bool) -> Ending:
        """Goes on from where a routine got stuck. The routine is the plan, and `commits` is whether it commits."""
        if self._needs.journal.state.memory.plan is None:
            self._needs.journal.write(Plan(steps=(), commits=commits))
        self._context.standing += "\n" + tagged("notes", self._door.secrets.blank(brief))
        await self._plan()
        return await self._drive("handed_over")

    async def _plan(self) -> None:
        journal = self._needs.journal
        if journal.state.standing_plan is None:
            await make_plan(self._claude, self._briefing)
        await self._door.allow(journal.state.memory.planned_sites)

    async def _settle_preliminaries(self) -> None:
        """A run that was parked or stopped at one of these questions comes back to it."""
        journal = self._needs.journal
        if not (first := journal.state.memory.preliminaries):
            return
        again = Crossroads(
            text=message("You have booked this already: {booking}. Book it again?", booking=first.booked_already),
            onward=(AGAIN,),
            stop=NOT_AGAIN,
            farewell=message("You had booked this already."),
        )
        if first.booked_already and not any(map(again.way, journal.state.replies_to(again.text))):
            await ask_way(self._needs, again)
        if first.missing and not journal.state.replies_to(first.missing):
            await self._needs.person.ask(first.missing)

    async def _drive(self, occasion: str) -> Ending:
        await self._context.restart(occasion)
        while True:
            last_words = await drive(self._claude, self._context, self._batches, self._before_turn)
            await self._door.calm()
            ending = await check(self._claude, self._door, self._briefing, last_words)
            # The person may have spoken, or taken over, while the checker was reading.
            await self._needs.person.ready()
            if not self._context.catch_up() and not self._supervisor.handed_back:
                return ending

    async def _before_turn(self, batch: Batch | None) -> None:
        await self._supervisor.before_turn(batch)
        if self._needs.journal.state.standing_plan is None:
            await self._plan()
            self._context.conversation.tell(sections(self._briefing.plan()))
