"""What a routine will not be able to repeat, said when it is saved and not on the day."""

from collections.abc import Iterator
from urllib.parse import unquote

from browser.routines.routine import Routine, Step
from policies.dates import days_in
from policies.messages import message


def doubts(routine: Routine) -> list[str]:
    found = [doubt for number, step in enumerate(routine.steps, 1) for doubt in _about(number, step)]
    if days := days_in(unquote(routine.start)):
        found.insert(0, message("It starts at an address for {day}, and will always open that day.", day=days[0]))
    for given in routine.inputs:
        if given.kind == "choice" and days_in(given.value):
            found.append(
                message(
                    "“{name}” is a choice that names a day. For another day, give that choice as the site words it.",
                    name=given.name,
                )
            )
    return found


def _about(number: int, step: Step) -> Iterator[str]:
    target = step.target
    if step.do == "by_hand" and target:
        yield message(
            "Step {number}: Handrail could not tell which date “{name}” was. You will have to pick it yourself.",
            number=number,
            name=target.label,
        )
    elif step.do == "by_hand":
        yield message(
            "Step {number} was a drawing, or a move on something with no name. You will have to do it yourself.",
            number=number,
        )
    elif target and step.do == "click" and not (target.label or target.near or target.mark):
        yield message("Step {number} presses something with no name, which Handrail may not find again.", number=number)
    elif step.do == "open" and (days := days_in(unquote(step.value))):
        yield message(
            "Step {number} opens an address for {day}, and will always open that day.", number=number, day=days[0]
        )
