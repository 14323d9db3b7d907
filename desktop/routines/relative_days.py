"""A routine's "tomorrow" counts from when a run was asked for, however late it starts or goes on."""

from collections.abc import Mapping
from datetime import date

from browser.routines import dates
from browser.routines.routine import Input, Routine
from desktop.language.formats import FORMATS
from policies.dates import certain_day


def meant_days(routine: Routine, given: Mapping[str, str], asked_on: date) -> dict[str, date]:
    return {name: day for name, text in _dates(routine, given).items() if (day := dates.relative(text, asked_on))}


def fixed_days(routine: Routine, given: Mapping[str, str]) -> dict[str, date]:
    """The days that it would pick again at every run."""
    picked = {step.input for step in routine.steps if step.do == "pick_day"}
    return {name: day for name, text in _dates(routine, given).items() if name in picked and (day := certain_day(text))}


def suggested(routine: Routine, given: Input, today: date, repeating: bool) -> Input:
    """For a form to start from: the weekday of a picked day that has passed, or that a schedule is to repeat."""
    day = fixed_days(routine, {}).get(given.name)
    return (
        given.model_copy(update={"value": FORMATS.weekday(day.weekday())})
        if day and (repeating or day < today)
        else given
    )


def _dates(routine: Routine, given: Mapping[str, str]) -> dict[str, str]:
    chosen = {routine.input(name).name: text for name, text in given.items()}
    return {each.name: chosen.get(each.name, each.value) for each in routine.inputs if each.kind == "date"}
