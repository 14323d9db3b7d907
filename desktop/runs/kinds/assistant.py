"""The work of an errand that the person's own assistant drives."""

import asyncio

from browser.protocol.errand import Ending
from browser.protocol.events import Plan
from browser.protocol.failures import LimitError
from browser.protocol.records import Ordered
from desktop.processes.loading import load
from desktop.runs.allowance import Allowance
from desktop.runs.job import Job
from desktop.runs.kinds.agent import open_first_page
from desktop.runs.situation import situation
from policies.messages import message


async def work(job: Job) -> Ending:
    journal = job.needs.journal
    if journal.state.is_turned_down and not journal.state.steps:
        raise LimitError(message("You said no, so the errand ended."))
    if journal.state.memory.plan is None:
        journal.write(Plan(steps=(), commits=job.errand.commits))
    job.seat.keys |= {each.key for each in journal.read(Ordered)}
    await job.seat.wait_for_a_client()
    loading = asyncio.create_task(asyncio.to_thread(load, "browser.agent.assisted"))
    async with job.door() as door:
        await open_first_page(job, door)
        await loading
        from browser.agent.assisted import Assisted
        from browser.agent.briefing import Briefing
        from desktop.runs.kinds.further_tools import further_tools

        briefing = Briefing(job.errand, journal, await situation(job))
        driver = Assisted(door, job.needs, briefing, Allowance(job), [*further_tools(job, door)])
        order = await job.seat.exchange(await driver.opening())
        while order.report is None:
            if order.key:
                journal.write(Ordered(key=order.key))
            order = await job.seat.exchange(await driver.act(order.actions))
        return await driver.finish(order.report)
