"""Presses a plus or a minus until its count stands at a number."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from browser.guard.finder import Finder
from browser.protocol import actions
from browser.routines.finding import candidates
from browser.routines.meanings import uncounted
from browser.routines.routine import Target
from browser.routines.step_controls import AMBIGUOUS, PAUSE
from browser.routines.stuck import Stuck
from policies.controls import Control, Meaning
from policies.messages import message

MOST_PRESSES = 200


async def count_to(
    finder: Finder,
    perform: Callable[[actions.Action], Awaitable[None]],
    place: int,
    target: Target,
    wanted: str,
    patience: float,
) -> None:
    name, stood_at = target.near or target.group, list[int]()
    if not (wanted or "0").isdecimal() or (number := int(wanted or 0)) > MOST_PRESSES:
        raise Stuck(place, message("“{name}” needs a whole number up to {most}.", name=name, most=MOST_PRESSES), True)
    while True:
        buttons = await _buttons(finder, place, target, patience)
        count = buttons[0][1].count
        if count == number:
            return
        needed = (control for control, meaning in buttons if meaning.adds == (1 if number > count else -1))
        if count in stood_at or (button := next(needed, None)) is None or button.disabled:
            raise Stuck(
                place,
                message(
                    "“{name}” will not go to {wanted}. It stands at {count}.", name=name, wanted=number, count=count
                ),
                True,
            )
        stood_at.append(count)
        await perform(actions.Click(button.ref))


async def _buttons(finder: Finder, place: int, target: Target, patience: float) -> list[tuple[Control, Meaning]]:
    deadline, whole = time.monotonic() + patience, False
    while True:
        buttons = [
            (each, each.meaning)
            for each in (await finder.arranged(whole)).controls
            if each.meaning and each.meaning.adds
        ]
        pluses = {control.ref: meaning.counter for control, meaning in buttons if meaning.adds > 0}
        found = candidates(target, [uncounted(control) for control, _ in buttons if control.ref in pluses])
        if len(found) > 1:
            raise Stuck(place, AMBIGUOUS(count=len(found), name=target.near or target.label))
        if found:
            return [(control, meaning) for control, meaning in buttons if meaning.counter == pluses[found[0].ref]]
        if whole and time.monotonic() >= deadline:
            raise Stuck(place, message("{name} is not on the page.", name=target.pointed_out(target.label)))
        await asyncio.sleep(PAUSE * whole)
        whole = True
