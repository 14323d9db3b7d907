"""Between turns: notices when the person is needed, and keeps the model idle until they are done."""

import asyncio
from typing import Protocol

from browser.agent.batch import Batch
from browser.agent.blocks import prompt
from browser.agent.repetition import Repetition
from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.events import Notice
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.protocol.questions import ask_way
from policies.messages import message
from policies.words.vocabulary import says

BANK = message(
    "Your bank is waiting for you to confirm the payment. Use its app, or press Take over to enter a code here."
)
ROBOT = message("The site wants proof that a person is there. Press Take over, do its check, and hand back.")
STUCK = message(
    "Handrail keeps trying the same thing, and the page does not change. What should it do? You can also take over."
)
BANK_LOOK_SECONDS = 1.5
LONGEST_WAITING_PAGE = 3000


class Driver(Protocol):
    def remark(self, words: str) -> None: ...

    async def look_again(self) -> None: ...


class Supervisor:
    def __init__(self, door: Door, needs: Needs, context: Driver) -> None:
        self._door, self._needs, self._context = door, needs, context
        self._repetition = Repetition()
        self._challenged: set[str] = set()
        self._hand_backs = 0

    @property
    def handed_back(self) -> bool:
        """Whether the person has had the browser since the model last saw the page."""
        return self._hand_backs != self._door.hand_backs

    async def before_turn(self, batch: Batch | None) -> None:
        await self._needs.person.ready()
        changed = await self._door.calm()
        shown = batch.view.reading.clear_text if batch and batch.view else ""
        changed |= await self._wait_for_bank(shown)
        if (
            says(shown[:LONGEST_WAITING_PAGE], "robot_check")
            and (url := self._door.tabs.active.url) not in self._challenged
        ):
            self._challenged.add(url)
            await self._ask(ROBOT, message("I have done it"))
        elif batch and (verdict := self._repetition.judge(batch)):
            self._context.remark(prompt("repeating"))
            if verdict == "ask":
                await self._ask(STUCK, message("Try another way"))
        await self._needs.person.ready()
        if changed or self.handed_back:
            self._hand_backs = self._door.hand_backs
            await self._context.look_again()

    async def _ask(self, text: str, choice: str) -> None:
        crossroads = Crossroads(text=text, onward=(choice,), farewell=message("You stopped the errand."))
        await ask_way(self._needs, crossroads)

    async def _wait_for_bank(self, shown: str) -> bool:
        """True if it did. A word from the person ends the wait, as does the end of the permit."""
        if not self._bank_waits(shown):
            return False
        since = self._needs.journal.write(Notice(kind="bank", text=BANK)).seq
        while self._bank_waits(shown) and self._needs.journal.state.asks.said_at < since:
            await asyncio.sleep(BANK_LOOK_SECONDS)
            await self._door.calm()
            try:
                shown = (await self._door.look()).reading.clear_text
            except ActionError:
                break
        return True

    def _bank_waits(self, shown: str) -> bool:
        permit = self._door.commits.permit
        return bool(permit and permit.trip) and says(shown[:LONGEST_WAITING_PAGE], "bank_waiting")
