"""Starts again, as a late run, what a crash cut off before anything was sent."""

from datetime import UTC, datetime

from desktop.runs.commands import Resume, Start
from desktop.service.lateness import day_has_passed
from desktop.service.starting import FREE, Starter
from desktop.store.database import StoreError
from desktop.store.schedules import Schedule, Skip
from desktop.store.store import Store
from policies.schedule.timing import may_catch_up
from policies.schedule.triggers import Timed

MOST_RESTARTS = 3
"""The run may be what crashes Handrail."""


async def recover(starter: Starter, schedule: Schedule, now: datetime, paused: bool) -> bool:
    """Says whether it has dealt with the schedule for this tick."""
    run, errand, store = schedule.open_run, schedule.fired, starter.store
    if not (run and errand and errand.due) or starter.is_starting(schedule) or not _was_cut_off(store, run):
        return False
    begun = store.run(run) is not None
    if paused and not isinstance(schedule.trigger, Timed):
        return True
    if why := "paused" if paused else _too_late(store, schedule, errand.due, now):
        if not begun:
            starter.schedules.amend(run, {"run": None, "skipped": why})
        starter.note(schedule, {"fired": None})
    elif obstacle := await starter.obstacle(schedule, now):
        starter.hold(schedule, obstacle, now)
    elif starter.note(schedule, FREE | {"restarts": schedule.restarts + 1}):
        starter.schedules.amend(run, {"late": True})
        starter.send(schedule, Resume(run=run) if begun else Start(run=run, errand=errand, urgent=schedule.exact))
    return True


def _was_cut_off(store: Store, run: str) -> bool:
    """One that has sent something, or that the person has had a hand in, is theirs to go on with."""
    if (stored := store.run(run)) is None:
        return store.folder(run).exists()
    if stored.status != "interrupted":
        return False
    try:
        state = store.journal(run).state
    except StoreError:
        return False
    return not (state.commits.maybe_sent or state.commits.taken_over_at or state.asks.last or state.finishes)


def _too_late(store: Store, schedule: Schedule, due: datetime, now: datetime) -> Skip | None:
    trigger, cursor = schedule.trigger, schedule.cursor
    if schedule.restarts >= MOST_RESTARTS:
        return "missed"
    if not isinstance(trigger, Timed) or cursor is None:
        return None
    if not may_catch_up(trigger, due, cursor, now, now.tzinfo or UTC, schedule.catch_up):
        return "missed"
    return "passed" if day_has_passed(store, schedule.errand, due, now) else None
