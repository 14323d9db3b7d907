import asyncio
import os
import signal

import pytest

from browser.protocol.errand import Errand
from desktop.runs import apart_engine as apart
from desktop.runs.commands import Resume, Start, Watch


class Front:
    def __init__(self, store, monkeypatch):
        self.events, self.children = asyncio.Queue(), []
        self.engine = apart.EngineApart(store.home, self.events.put_nowait, None)
        start_child = apart.start_child

        async def noted(*arguments):
            self.children.append(await start_child(*arguments))
            return self.children[-1]

        monkeypatch.setattr(apart, "start_child", noted)

    async def until(self, kind):
        while (event := await self.events.get()).type != kind:
            pass
        return event


@pytest.fixture
async def front(store, monkeypatch):
    made = Front(store, monkeypatch)
    yield made
    await made.engine.close()


async def test_the_process_comes_with_work_and_leaves_without_it(front, monkeypatch):
    monkeypatch.setattr(apart, "LINGER_SECONDS", 0)
    front.engine.send(Watch(run="none", on=True))
    await asyncio.sleep(0)
    assert not front.children
    for _ in range(2):
        front.engine.send(Resume(run="none"))
        assert (await front.until("rejected")).reason == "There is no such errand."
        assert not front.engine.resting
        assert await front.children[-1].wait() == 0
    assert len(front.children) == 2


async def test_if_it_dies_the_person_is_told_and_the_errand_can_go_on(front, store, claude):
    front.engine.send(Start(run="run", errand=Errand(task="Book yoga")))
    await front.until("started")
    os.killpg(front.children[0].pid, signal.SIGKILL)
    assert (await front.until("finished")).summary == apart.CUT_OFF
    assert store.run("run").status == "interrupted"

    front.engine.send(Resume(run="run"))
    await front.until("started")
    await front.engine.close()
    assert store.run("run").status == "waiting"
