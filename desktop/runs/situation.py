"""Gathers what Claude is told of the person and this computer."""

from datetime import datetime, timedelta

from babel import default_locale

from browser.protocol.situation import Earlier, Situation
from desktop.runs.job import Job
from desktop.store.endings import ending_of
from desktop.store.store import Store
from desktop.system.clock import local_now

RECENT = timedelta(days=60)


async def situation(job: Job) -> Situation:
    now = local_now()
    return Situation(
        zone=str(now.tzinfo),
        language=language_of(job.store),
        home_town=await job.vault.home_town(),
        details=await job.vault.details(),
        private_details=tuple(await job.vault.private_details()),
        earlier=recent_receipts(job, now),
        attended=job.attended(),
    )


def language_of(store: Store) -> str:
    chosen = store.settings().language
    return (default_locale() or "en").removesuffix("_POSIX") if chosen == "system" else chosen


def recent_receipts(job: Job, now: datetime) -> tuple[Earlier, ...]:
    found = []
    for run in job.store.runs(limit=100):
        if run.id != job.run and now - run.started < RECENT and run.status in ("done", "pending"):
            ending = ending_of(job.store, run.id)
            if ending and ending.receipt:
                day = run.started.astimezone(now.tzinfo).date()
                found.append(Earlier(task=run.errand.task, on=day, receipt=ending.receipt))
    return tuple(found)
