"""Real workers in the test's own loop, as a terminal has one, with every event that they have sent."""

import asyncio
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal

from browser.protocol.errand import Errand
from browser.protocol.events import Approval, Finished, Question, Rejected
from browser.protocol.failures import RunError
from desktop.processes.addresses import Address
from desktop.processes.sockets import listening
from desktop.runs.commands import Answer, CommandError, Start
from desktop.runs.worker_socket import WorkerSocket
from desktop.store.store import new_run_id
from tests.support.browsing import PLACES

SHOP = f"""{PLACES}<h1>Jazz Night, 5 March 2027</h1><p>Total €36.00</p>
<form method=post action=/orders><label>Name <input class=box name=guest></label><button class=here>Pay now</button></form>"""


class Driven:
    def __init__(self, store, hear=lambda event: None):
        self.events = []
        self._store, self._hear, self._taken = store, hear, set()
        self._workers, self._tasks, self._nobody_there = {}, [], False

    def send(self, command):
        if (worker := self._workers.get(command.run)) and worker.live and not worker.has_ended:
            self._carry_out(worker, command)
        else:
            self._tasks.append(asyncio.create_task(self._work(command)))

    def door(self, run):
        return self._workers[run].live.require_door()

    def leave(self):
        self._nobody_there = True
        for worker in self._workers.values():
            worker.leave()

    async def idle(self):
        while self._tasks:
            await self._tasks.pop(0)

    async def close(self):
        for worker in self._workers.values():
            worker.park()
        await self.idle()

    async def _work(self, command):
        async with WorkerSocket(self._store, self._emit).open("terminal") as worker:
            if self._nobody_there:
                worker.leave()
            self._workers[command.run] = worker
            self._carry_out(worker, command)
            await worker.ended()

    def _carry_out(self, worker, command):
        try:
            worker.carry_out(command)
        except (CommandError, RunError) as error:
            self._emit(Rejected(run=command.run, reason=str(error)))

    def _emit(self, event):
        self.events.append(event)
        self._hear(event)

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


@contextmanager
def owned(store, run):
    """The run counts as live, though nothing works on it."""

    async def ignore(channel):
        async for _ in channel:
            pass

    with start_blocking_portal() as loop, loop.wrap_async_context_manager(listening(ignore)) as name, store.claim(run):
        store.publish(run, Address(socket=name, origin="terminal"))
        yield
