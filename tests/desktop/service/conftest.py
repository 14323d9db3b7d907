from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from desktop.runs.commands import Start
from desktop.service import schedule_editing
from desktop.service.page_watch import PageLook
from desktop.service.scheduler import Scheduler
from desktop.store.schedules import Schedule, Schedules, new_schedule_id
from tests.support.workers import owned


class World:
    """The real scheduler and store, with the clock, the network, the page and the runs' ends in the test's hands."""

    def __init__(self, store):
        self.store, self.schedules = store, Schedules(store)
        self.now = datetime(2027, 3, 22, 8, tzinfo=ZoneInfo("Europe/Lisbon"))
        self.online, self.page, self.ends = True, PageLook("Fully booked"), "done"
        self.started, self.looks, self._locks = [], [], {}
        self.restart()

    def restart(self):
        self._deaf = False
        self.scheduler = Scheduler(self.store, self._send, online=self._ping, look=self._look)

    async def crash_on_firing(self, **span):
        """The schedule fires, and Handrail dies before a worker hears of it."""
        self._deaf = True
        await self.after(**span)
        self.restart()

    def crash(self):
        while self._locks:
            self._locks.popitem()[1].close()
        self.restart()

    def add(self, trigger, errand=None, grant=None, **options):
        errand = errand or Errand(task="Book yoga", start="https://gym.example/")
        draft = Schedule(id=new_schedule_id(), errand=errand, trigger=trigger, **options)
        self.id = schedule_editing.save(self.store, draft, grant, self.now).id

    @property
    def schedule(self):
        return self.schedules.get(self.id)

    @property
    def history(self):
        firings = reversed(self.schedules.history(self.id))
        return [(each.skipped, each.times) if each.skipped else "late" if each.late else "ran" for each in firings]

    async def after(self, **span):
        self.now = (self.now.astimezone(UTC) + timedelta(**span)).astimezone(self.now.tzinfo)
        await self.scheduler.tick(self.now)

    def finish(self, run, status):
        self.store.journal(run).write(Finished(status=status, summary="The class was full.", cost_usd=0))
        self._locks.pop(run).close()

    def _send(self, start):
        if self._deaf:
            return
        self.started.append(start)
        self._locks[start.run] = ExitStack()
        self._locks[start.run].enter_context(owned(self.store, start.run))
        if isinstance(start, Start):
            self.store.add_run(start.run, start.errand)
        if self.ends:
            self.finish(start.run, self.ends)

    async def _ping(self, address):
        return self.online

    async def _look(self, url):
        self.looks.append(self.now)
        return self.page


@pytest.fixture
def world(store):
    return World(store)
