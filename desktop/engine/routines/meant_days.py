"""A routine's "tomorrow" counts from when a run was asked for, however late it starts or goes on."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING

from browser.routines import dates
from browser.routines.routine import Routine, RoutineError
from desktop.engine.clock import local_now

if TYPE_CHECKING:
    from desktop.engine.job import Job

PASSED = "“{name}” meant {day}, which has passed, so the routine was not run."


def as_meant(job: "Job", routine: Routine, given: Mapping[str, str], begun: bool = False) -> dict[str, str]:
    """The inputs, with each relative day made a date. A run that has `begun` may go on though its day has passed."""
    now, run = local_now(), job.store.run(job.run)
    asked = job.errand.due or (run.started if run else now).astimezone(now.tzinfo)
    days = meant_days(routine, given, asked.date())
    for name, day in days.items():
        if asked.date() <= day < now.astimezone(asked.tzinfo).date() and not begun:
            raise RoutineError(PASSED.format(name=name, day=dates.spoken(day)))
    named = {routine.input(name).name: text for name, text in given.items()}
    return named | {name: day.isoformat() for name, day in days.items()}


def meant_days(routine: Routine, given: Mapping[str, str], asked_on: date) -> dict[str, date]:
    chosen = {routine.input(name).name: text for name, text in given.items()}
    texts = {each.name: chosen.get(each.name, each.value) for each in routine.inputs if each.kind == "date"}
    return {name: day for name, text in texts.items() if (day := dates.relative(text, asked_on))}
