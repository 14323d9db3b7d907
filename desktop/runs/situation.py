"""Gathers what Claude is told of the person and this computer."""

from datetime import datetime, timedelta

from babel import default_locale

from browser.protocol.situation import Earlier, Situation
from desktop.bookings.bookings import Bookings
from desktop.runs.job import Job
from desktop.store.endings import ending_of
from desktop.store.store import Store
from desktop.system.clock import local_now

RECENT, MOST = timedelta(days=60), 50


async def situation(job: Job) -> Situation:
    now = local_now()
    return Situation(
        zone=str(now.tzinfo),
        language=language_of(job.store),
        home_town=await job.needs.vault.home_town(),
        details=await job.needs.vault.details(),
        private_details=tuple(await job.needs.vault.private_details()),
        earlier=() if job.errand.partner else recent_receipts(job, now),
        followed=Bookings(job.store).require(follows.booking).facts if (follows := job.errand.follows) else None,
        attended=job.attended(),
    )


def language_of(store: Store) -> str:
    chosen = store.settings().language
    return (default_locale() or "en").removesuffix("_POSIX") if chosen == "system" else chosen


def recent_receipts(job: Job, now: datetime) -> tuple[Earlier, ...]:
    """Bookings as they stand, so that one which was moved or cancelled is not told as it was made."""
    bookings, follows = Bookings(job.store), job.errand.follows
    past = [each for each in bookings.behind(now, limit=MOST) if now - each.latest.at < RECENT]
    found = [
        Earlier(
            task="" if first.run.errand.outsider else first.wish,
            on=first.at.astimezone(now.tzinfo).date(),
            receipt=booking.facts,
        )
        for booking in (*bookings.ahead(now, limit=MOST), *past)
        if booking.state in ("confirmed", "pending") and job.run not in booking.runs
        if (first := booking.attempts[0]) and not (follows and follows.booking == booking.id)
    ]
    for run in job.store.runs_without_booking(MOST):
        if run.id != job.run and now - run.started < RECENT and run.status in ("done", "pending"):
            ending = ending_of(job.store, run.id)
            if ending and ending.receipt:
                day = run.started.astimezone(now.tzinfo).date()
                found.append(
                    Earlier(task="" if run.errand.outsider else run.errand.task, on=day, receipt=ending.receipt)
                )
    return tuple(found)
