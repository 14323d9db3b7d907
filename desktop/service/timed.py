"""Schedules that go by the clock."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from desktop.service.lateness import day_has_passed
from desktop.service.starting import FREE, Starter, held
from desktop.store.schedules import Firing, Schedule, Skip
from policies.schedule.timing import begin, due, on_its_clock
from policies.schedule.triggers import Timed


async def attend_clock(
    starter: Starter, schedule: Schedule, trigger: Timed, now: datetime, slept: bool, all_paused: bool
) -> None:
    if all_paused:
        cursor, skips = pass_over(schedule, trigger, now, "paused")
        starter.note(schedule, FREE | {"cursor": cursor}, skips)
        return
    here = now.tzinfo or UTC
    cursor = schedule.cursor or begin(trigger, now, here)
    found = due(trigger, cursor, now, here, catch_up=schedule.catch_up, exact=schedule.exact)
    skips = skipped(found.skipped, schedule.held or ("asleep" if slept else "missed"))
    passed = FREE | {"cursor": found.cursor}
    if found.run is None or starter.schedules.has_had(schedule.id, found.run):
        starter.note(schedule, passed, skips)
        return
    slot = on_its_clock(trigger, found.run, here)
    if day_has_passed(starter.store, schedule.errand, slot, now):
        starter.note(schedule, passed, skips + skipped([found.run], "passed"))
        return
    match await starter.obstacle(schedule, now):
        case None:
            starter.start(schedule, slot, passed, skips, late=found.late)
        case "cap":
            starter.note(schedule, passed, skips + skipped([found.run], "cap"))
        case obstacle:
            # The latest slot stays due, so that it runs when the way is clear.
            before = found.cursor - timedelta(seconds=1)
            starter.note(schedule, held(schedule, obstacle, now) | {"cursor": before}, skips)


def pass_over(schedule: Schedule, trigger: Timed, now: datetime, why: Skip) -> tuple[datetime, list[Firing]]:
    """The cursor and the record that leave every slot up to now unrun."""
    here = now.tzinfo or UTC
    found = due(trigger, schedule.cursor or begin(trigger, now, here), now, here)
    return found.cursor, skipped([*found.skipped, *([found.run] if found.run else [])], why)


def skipped(slots: Sequence[datetime], why: str) -> list[Firing]:
    return [Firing(due=slots[-1], skipped=why, times=len(slots))] if slots else []
