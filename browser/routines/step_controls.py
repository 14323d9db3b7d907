"""Waits for the one control that a routine's step means."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date

from browser.guard.finder import Finder
from browser.protocol import actions
from browser.protocol.failures import ActionError
from browser.routines.finding import candidates, choices, is_certain
from browser.routines.routine import Routine, Step, Target
from browser.routines.stuck import Stuck
from policies.controls import Control
from policies.messages import message, message_template
from policies.newest import newest

PAUSE = 0.25
PLAIN, ROWS = ("text", "heading"), ("clickable", "radio", "checkbox")
DEEPEST_MENU, FEWEST_ROWS, MOST_SCROLLS = 3, 3, 300
AMBIGUOUS = message_template("The page has {count} things called “{name}”, and it is not clear which is meant.")


class StepControls:
    def __init__(
        self,
        finder: Finder,
        perform: Callable[[actions.Action], Awaitable[None]],
        routine: Routine,
        values: Mapping[str, str],
    ) -> None:
        self._finder, self._perform, self._routine, self._values = finder, perform, routine, values

    async def find(self, place: int, patience: float) -> Control | None:
        """None for an optional step that the site did not ask for."""
        step = self._routine.steps[place]
        assert step.target
        if not step.commits and step.do != "newest":
            found = self._meant(step, await self._finder.controls(whole=False))
            if len(found) == 1 and not found[0].disabled and is_certain(step.target, found[0]):
                return found[0]
        deadline, searched = time.monotonic() + patience, step.optional
        while True:
            controls = await self._with_words(step.target)
            found = self._meant(step, controls)
            if not found and not searched:
                searched, found = True, await self._under_the_pointer(step) or await self._further_on(step, controls)
            if len(found) == 1 and not found[0].disabled:
                return found[0]
            late = time.monotonic() >= deadline
            if step.optional and not found and (late or self._can_go_on(place, controls)):
                return None
            if late or len(found) > 1:
                raise Stuck(place, *self._trouble(step, found))
            await asyncio.sleep(PAUSE)

    async def one(self, place: int, target: Target) -> Control:
        """As the page is now."""
        step = Step(do="hover", target=target)
        if len(found := self._meant(step, await self._with_words(target))) != 1:
            raise Stuck(place, *self._trouble(step, found))
        return found[0]

    async def _with_words(self, target: Target) -> list[Control]:
        """What is pointed at or dragged may be plain words."""
        if target.role in PLAIN:
            return await self._finder.by_words(target.label, target.mark) or await self._finder.controls()
        return await self._finder.controls()

    async def _under_the_pointer(self, step: Step) -> list[Control]:
        """In a menu that opens while it is pointed at."""
        for _ in range(DEEPEST_MENU):
            if len(holders := await self._finder.by_words(self._sought(step), hidden=True)) != 1:
                break
            with suppress(ActionError):
                await self._perform(actions.Hover(holders[0].ref))
            if found := self._meant(step, await self._finder.controls(whole=False)):
                return found
        return []

    async def _further_on(self, step: Step, controls: Sequence[Control]) -> list[Control]:
        """In a list that draws only the rows in view: down to its end, and then up to its start."""
        assert step.target
        role = step.target.role
        for end in (-1, 0):
            seen: set[tuple[str, str]] = set()
            for _ in range(MOST_SCROLLS):
                rows = sorted((each for each in controls if each.role == role and each.box), key=_height)
                if len(rows) < FEWEST_ROWS or not (
                    role == "option" or step.target.repeated or rows[end].twin or role in ROWS
                ):
                    return []
                if (rows[end].label, rows[end].near) in seen:
                    break
                seen.add((rows[end].label, rows[end].near))
                with suppress(ActionError):
                    await self._perform(actions.ScrollTo(rows[end].ref))
                if found := self._meant(step, controls := await self._finder.controls(whole=False)):
                    return found
        return []

    def _sought(self, step: Step) -> str:
        return (
            self._values[step.input] if step.do == "choose" and step.input else step.target.label if step.target else ""
        )

    def _can_go_on(self, place: int, controls: Sequence[Control]) -> bool:
        """Whether the page shows what a later step needs, up to the first that must be done."""
        for step in self._routine.steps[place + 1 :]:
            if step.do in ("pick_day", "count"):
                return any(each.label == "+" or any(map(str.isdigit, each.label + each.near)) for each in controls)
            if step.target and self._meant(step, controls):
                return True
            if not step.optional:
                return step.target is None
        return True

    def _meant(self, step: Step, controls: Sequence[Control]) -> list[Control]:
        assert step.target
        if step.do == "newest":
            return newest(Control(**step.target.model_dump(include={"role", "label", "near"})), controls, date.today())
        if step.target.role in PLAIN and (marked := [each for each in controls if each.mark == step.target.mark != ""]):
            return candidates(step.target, controls) or marked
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


def _height(control: Control) -> float:
    return control.box.y if control.box else 0
