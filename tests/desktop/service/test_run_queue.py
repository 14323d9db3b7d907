import asyncio
from contextlib import asynccontextmanager

from desktop.runs import queue_place
from desktop.service.scheduler import is_running
from desktop.service.service import Service


@asynccontextmanager
async def serving(store):
    service = Service(store, "serve")
    running = asyncio.create_task(service.run())
    yield
    service.quit()
    await running


class Errands:
    """Each holds its place in the queue until it is ended."""

    def __init__(self, home):
        self._home, self._tasks, self.working = home, {}, []

    async def start(self, name, urgent=False):
        async def work():
            async with queue_place.place_in_queue(self._home, urgent):
                self.working.append(name)
                await asyncio.Event().wait()

        self._tasks[name] = asyncio.create_task(work())
        await asyncio.sleep(0.05)

    async def until(self, working):
        async with asyncio.timeout(30):
            while self.working != list(working):
                await asyncio.sleep(0.01)

    def end(self, *names):
        for name in names:
            self._tasks[name].cancel()


async def test_two_work_at_once_the_rest_wait_in_order_and_an_urgent_one_does_not(store):
    errands = Errands(store.home)
    async with serving(store):
        while not is_running(store):
            await asyncio.sleep(0.01)
        for name in "abcde":
            await errands.start(name)
        await errands.until("ab")
        errands.end("c", "a")
        await errands.until("abd")
        await errands.start("u", urgent=True)
        await errands.until("abdu")
        errands.end(*"bdeu")


async def test_a_run_does_not_wait_for_ever_for_a_service(home, monkeypatch):
    monkeypatch.setattr(queue_place, "SERVICE_SECONDS", 0.1)
    await (errands := Errands(home)).start("a")
    await errands.until("a")
    assert errands.working == ["a"]
    errands.end("a")


async def test_only_one_service_runs_and_the_apps_own_leaves_at_once(store):
    assert not is_running(store)
    async with serving(store):
        while not is_running(store):
            await asyncio.sleep(0.01)
        await Service(store, "app").run()
        assert is_running(store)
    assert not is_running(store)
