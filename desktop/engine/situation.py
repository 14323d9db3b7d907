"""Gathers what Claude is told of the person and this computer."""

from datetime import datetime, timedelta

from babel import default_locale
from babel.localtime import get_localzone

from browser.protocol.events import Finished
from browser.protocol.situation import Earlier, Situation
from desktop.engine.job import Job

RECEIPTS = 10
RECENT = timedelta(days=60)


async def situation(job: Job) -> Situation:
    now = datetime.now().astimezone()
    language = job.store.settings().language
    return Situation(
        zone=zone_name(now),
        language=(default_locale() or "en").removesuffix("_POSIX") if language == "system" else language,
        home_town=await job.vault.home_town(),
        details=await job.vault.details(),
        earlier=recent_receipts(job, now),
    )


def zone_name(now: datetime) -> str:
    try:
        return str(get_localzone())
    except (LookupError, ValueError):
        return now.tzname() or "unknown"


def recent_receipts(job: Job, now: datetime) -> tuple[Earlier, ...]:
    found = []
    for run in job.store.runs(limit=100):
        if run.id != job.run and now - run.started < RECENT and run.status in ("done", "pending"):
            ending = job.store.journal(run.id).read(Finished, last=1)[0]
            if ending.receipt:
                found.append(Earlier(task=run.errand.task, on=run.started.astimezone().date(), receipt=ending.receipt))
    return tuple(found[:RECEIPTS])
