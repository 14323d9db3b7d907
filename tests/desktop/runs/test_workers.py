"""Workers as processes of their own."""

import asyncio
import os
import signal

import pytest

from browser.protocol.errand import Errand
from desktop.processes.addresses import reach, workers_folder
from desktop.runs.commands import CommandError, Control, Resume, Start
from desktop.runs.socket_events import read_event
from desktop.runs.worker_link import CUT_OFF
from desktop.runs.workers import Workers
from desktop.store.log import read_log
from desktop.system import program


class Front:
    def __init__(self, store, origin):
        self.events = asyncio.Queue()
        self.workers = Workers(store.home, origin, self.events.put_nowait)

    async def until(self, kind):
        while (event := await self.events.get()).type != kind:
            pass
        return event


@pytest.fixture
def processes(monkeypatch):
    """The workers that this test starts."""
    started = []

    def noted(*arguments, **options):
        started.append(program.start_detached(*arguments, **options))
        return started[-1]

    monkeypatch.setattr("desktop.runs.worker_link.start_detached", noted)
    yield started
    for process in started:
        process.kill()


async def test_a_worker_that_refuses_its_command_leaves(store, processes):
    with pytest.raises(CommandError, match="There is no such errand"):
        await Front(store, "app").workers.deliver(Resume(run="none"))
    assert await asyncio.to_thread(processes[0].wait) == 0


async def test_a_native_crash_is_told_and_logged_and_the_errand_can_go_on(store, processes):
    # With no service, the app's run waits in the queue.
    app = Front(store, "app")
    await app.workers.deliver(Start(run="run", errand=Errand(task="Book yoga")))
    assert (await app.until("state")).activity == "queued"
    os.kill(processes[0].pid, signal.SIGSEGV)
    assert (await app.until("finished")).summary == CUT_OFF
    await asyncio.to_thread(processes[0].wait)
    assert store.run("run").status == "interrupted"
    assert "Segmentation fault" in (log := read_log(store.home)) and 'File "worker_process.py", line' in log

    await app.workers.deliver(Resume(run="run"))
    late = Front(store, "terminal")
    await late.workers.follow("run")
    assert ((await late.until("started")).task, (await late.until("state")).activity) == ("Book yoga", "queued")
    channel = await reach(workers_folder(store.home) / "run")
    lines = aiter(channel)
    for wrong, reason in ((Control(type="stop", run="other"), "not the id"), (Errand(task="Nonsense"), "type")):
        channel.send(wrong)
        assert reason in read_event(await anext(lines)).reason
    channel.close()

    await late.workers.close()
    assert store.run("run").status == "running", "only the app parks its runs"
    await app.workers.close()
    assert store.run("run").status == "waiting"
    assert await asyncio.to_thread(processes[1].wait) == 0
