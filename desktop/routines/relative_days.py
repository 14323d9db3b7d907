"""A routine's "tomorrow" counts from when a run was asked for, however late it starts or goes on."""

from collections.abc import Mapping
from datetime import date

from browser.routines import dates
from browser.routines.routine import Routine


def meant_days(routine: Routine, given: Mapping[str, str], asked_on: date) -> dict[str, date]:
    chosen = {routine.input(name).name: text for name, text in given.items()}
    texts = {each.name: chosen.get(each.name, each.value) for each in routine.inputs if each.kind == "date"}
    return {name: day for name, text in texts.items() if (day := dates.relative(text, asked_on))}
