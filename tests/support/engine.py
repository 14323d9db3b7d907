"""The real engine in the test's own loop, with every event that it has sent."""

import asyncio

from browser.protocol.errand import Errand
from browser.protocol.events import Approval, Finished, Question
from desktop.runs.commands import Answer, Start
from desktop.runs.engine import Engine
from desktop.store.store import new_run_id
from desktop.vault.vault import KeyringVault
from tests.support.browsing import PLACES

SHOP = f"""{PLACES}<h1>Jazz Night, 5 March 2027</h1><p>Total €36.00</p>
<form method=post action=/orders><label>Name <input class=box name=guest></label><button class=here>Pay now</button></form>"""


class Driven:
    def __init__(self, store):
        self.events = []
        self._taken = set()
        self.engine = Engine(store, KeyringVault(store), self.events.append)
        self.send = self.engine.send

    def start(self, url=None, task="Book Jazz Night for Ana", **errand):
        self.send(Start(run=(run := new_run_id()), errand=Errand(task=task, start=url, **errand)))
        return run

    def of(self, *kinds, run=None):
        return [event for event in self.events if isinstance(event, kinds) and run in (None, event.run)]

    async def next(self, *kinds, run=None):
        """The first such event that this has not given before."""
        found = await self.until(lambda: [e for e in self.of(*kinds, run=run) if id(e) not in self._taken])
        self._taken.add(id(found[0]))
        return found[0]

    async def until(self, condition):
        async with asyncio.timeout(200):
            while not (found := condition()):
                await asyncio.sleep(0.01)
        return found

    def answer(self, ask, reply):
        given = {"text": reply} if isinstance(reply, str) else {"allow": reply}
        self.send(Answer(run=ask.run, approval=ask.approval, **given))

    async def finish(self, run, *replies):
        """Gives each ask the next reply. One ask too many fails the test."""
        replies = list(replies)
        while not isinstance(event := await self.next(Approval, Question, Finished, run=run), Finished):
            assert replies, f"nobody expected {event}"
            self.answer(event, replies.pop(0))
        assert not replies, f"it ended without asking: {event}"
        return event
