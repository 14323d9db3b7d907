"""The work of each kind of run."""

import asyncio

from browser.protocol.errand import Ending
from browser.protocol.questions import heed_late_answer
from desktop.processes.loading import load
from desktop.runs.job import Job

# Loaded on first use: Playwright and the SDK are slow to import, and a routine needs no SDK.
WORK = {
    "agent": "desktop.runs.kinds.agent",
    "assistant": "desktop.runs.kinds.assistant",
    "practice": "desktop.runs.kinds.practice",
    "routine": "desktop.runs.kinds.routine",
    "show": "desktop.runs.kinds.show",
    "sign_in": "desktop.runs.kinds.sign_in",
    "sheet": "desktop.runs.kinds.sheet",
}


async def work(job: Job) -> Ending:
    heed_late_answer(job.needs.journal)
    module = await asyncio.to_thread(load, WORK[job.errand.kind])
    ending: Ending = await module.work(job)
    return ending
