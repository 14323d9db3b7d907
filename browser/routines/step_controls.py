"""Waits for the one control that a routine's step means."""

import asyncio
import time
from collections.abc import Mapping, Sequence

from browser.guard.door import Door
from browser.routines.finding import candidates, choices, is_certain
from browser.routines.routine import Routine, Step
from browser.routines.stuck import Stuck
from policies.controls import Control
from policies.messages import message, message_template

PAUSE = 0.25
AMBIGUOUS = message_template("The page has {count} things called “{name}”, and it is not clear which is meant.")


class StepControls:
    def __init__(self, door: Door, routine: Routine, values: Mapping[str, str]) -> None:
        self._door, self._routine, self._values = door, routine, values

    async def find(self, place: int, patience: float) -> Control | None:
        """None for an optional step that the site did not ask for."""
        step = self._routine.steps[place]
        assert step.target
        if not step.commits:
            found = self._meant(step, await self._door.controls(whole=False))
            if len(found) == 1 and not found[0].disabled and is_certain(step.target, found[0]):
                return found[0]
        deadline = time.monotonic() + patience
        while True:
            controls = await self._door.controls()
            found = self._meant(step, controls)
            if len(found) == 1 and not found[0].disabled:
                return found[0]
            late = time.monotonic() >= deadline
            if step.optional and not found and (late or self._can_go_on(place, controls)):
                return None
            if late or len(found) > 1:
                raise Stuck(place, *self._trouble(step, found))
            await asyncio.sleep(PAUSE)

    def _can_go_on(self, place: int, controls: Sequence[Control]) -> bool:
        """Whether the page shows what a later step needs, up to the first that must be done."""
        for step in self._routine.steps[place + 1 :]:
            if step.target and self._meant(step, controls):
                return True
            if not step.optional:
                return step.target is None
        return True

    def _meant(self, step: Step, controls: Sequence[Control]) -> list[Control]:
        assert step.target
        if step.do != "choose" or not step.input:
            return candidates(step.target, controls)
        value, given = self._values[step.input], self._routine.input(step.input)
        suggested = given.kind != "choice"
        if suggested and value == step.value and (found := candidates(step.target, controls)):
            return found
        return choices(step.target, value, controls, partly=suggested)

    def _trouble(self, step: Step, found: Sequence[Control]) -> tuple[str, bool]:
        assert step.target
        name = self._values[step.input] if step.do == "choose" and step.input else step.target.name
        if len(found) > 1:
            return AMBIGUOUS(count=len(found), name=name), False
        if found:
            return message("“{name}” is switched off on the page.", name=name), False
        return message("{name} is not on the page.", name=step.target.pointed_out(name)), name != step.target.name
