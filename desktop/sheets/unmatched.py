"""The inputs that have no column, and for which the person has yet to say what every row gets."""

from browser.routines.routine import Input, Routine
from desktop.sheets.rows import Matching


def unmatched(routine: Routine, matching: Matching) -> list[Input]:
    return [each for each in routine.inputs if each.name not in matching.columns and each.name not in matching.fixed]


def to_choose(routine: Routine, matching: Matching) -> list[Input]:
    """A saved value is somebody else's answer. An optional input that has none can only stay empty."""
    return [each for each in unmatched(routine, matching) if each.value or each.ask or not may_be_empty(each)]


def may_be_empty(given: Input) -> bool:
    return not given.required and given.kind not in ("choice", "file")
