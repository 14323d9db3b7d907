"""Does a routine's steps through the door, and checks each. It never guesses: it says where it is stuck."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from browser.driver.choosing import parts_of
from browser.guard.door import Door
from browser.protocol import actions
from browser.protocol.errand import Ending
from browser.protocol.failures import ActionError, Declined
from browser.protocol.needs import Needs
from browser.routines.counting import count_to
from browser.routines.finding import family
from browser.routines.picking_days import DayPicker
from browser.routines.replay_outcome import ReplayOutcome
from browser.routines.routine import Routine, Step, in_words
from browser.routines.step_controls import StepControls
from browser.routines.stuck import Stuck
from browser.routines.values import number_readings, wording
from policies.answers import TICKED, UNTICKED
from policies.controls import Control
from policies.dates import certain_day
from policies.messages import message
from policies.private_details import referred_to
from policies.secrets import MASK

PATIENCE = 5.0
"""Seconds that a settled page is given to show a control or the confirmation after all."""
LONG_LIST = 500
"""A longer list is described only in part, so the read-back judges the choice."""


class Replay:
    def __init__(
        self,
        door: Door,
        needs: Needs,
        routine: Routine,
        values: Mapping[str, str],
        files: Sequence[Path] = (),
        look: bool = False,
    ) -> None:
        """With `look`, each step gets a picture, which takes longer."""
        self._look = look
        self._door, self._needs, self._values, self._files = door, needs, values, files
        steps = [step.retargeted(lambda target: target.given(values)) for step in routine.steps]
        self._routine = routine.model_copy(update={"steps": tuple(steps)})
        self.outcome = ReplayOutcome(door, needs.journal, self._routine, values)
        self._controls = StepControls(door.finder, self._perform, self._routine, values)
        self._place = 0
        self._signed_in = False

    async def open(self) -> None:
        try:
            await self._door.open(self._routine.start)
        except Declined:
            raise
        except ActionError as error:
            raise Stuck(0, message("The site did not open. {error}", error=error)) from error

    async def steps(self, first: int = 0, before_last: Callable[[], None] | None = None) -> None:
        """Raises `Stuck`, or `Declined` when the person says no."""
        steps = self._routine.steps
        last = max((place for place, step in enumerate(steps) if step.do != "save_page"), default=0)
        for place in range(first, len(steps)):
            with self._at(place) as step:
                await self._do(step, before_last if place == last else None)

    async def up_to(self, last: int) -> None:
        """Does the steps before that one, and finds what it would press."""
        for place in range(last):
            with self._at(place) as step:
                await self._do(step, None)
        with self._at(last) as step:
            if step.do == "pick_day":
                await self._picker(step).find(PATIENCE)
            elif step.target and step.do not in ("by_hand", "count"):
                await self._controls.find(last, PATIENCE)

    @contextmanager
    def _at(self, place: int) -> Iterator[Step]:
        self._place, step = place, self._routine.steps[place]
        try:
            yield step
        except Declined:
            raise
        except ActionError as error:
            reason = message("{step} did not work. {error}", step=in_words(step), error=error)
            raise Stuck(place, reason, bool(step.input)) from error

    async def ending(self, picture: bool = True) -> Ending:
        return await self.outcome.ending(PATIENCE, picture)

    async def _do(self, step: Step, before: Callable[[], None] | None) -> None:
        if step.do == "by_hand":
            raise Stuck(self._place, message("This step must be done by hand: {step}.", step=in_words(step)))
        if step.do == "save_page":
            await self.outcome.confirmation(PATIENCE if self.outcome.commits else 0)
            await self._perform(actions.SavePage(f"{step.value} {date.today()}"))
            return
        if step.do == "mail_link":
            await self._perform(actions.Navigate(await self._door.mail.link_called(step.value)))
            return
        if step.do == "count" and step.target and step.input:
            await count_to(
                self._door.finder, self._perform, self._place, step.target, self._values[step.input], PATIENCE
            )
            return
        if self._signed_in and step.optional and step.do != "secret":
            # A sign-in's "Continue" must not be taken for its namesake on the form behind it.
            self._signed_in = step.do == "fill"
            return
        picker = self._picker(step) if step.do == "pick_day" else None
        try:
            finding = (
                picker.find(PATIENCE) if picker else self._controls.find(self._place, PATIENCE) if step.target else None
            )
            control = await finding if finding else None
        except Stuck:
            # The person may now do this step themselves.
            await self.outcome.count_sightings(step)
            raise
        self._signed_in = step.do == "secret" and control is None
        if step.target and control is None:
            return
        await self.outcome.count_sightings(step)
        if before:
            before()
        if control:
            await self._use(step, control)
            if picker and not step.commits:
                await picker.check_taken()
        elif step.do == "tab":
            await self._tab(step.value)
        else:
            await self._perform(actions.Navigate(step.value) if step.do == "open" else actions.Key(step.value))

    def _picker(self, step: Step) -> DayPicker:
        assert step.target
        if not (day := certain_day(self._values[step.input or ""])):
            raise Stuck(self._place, message("“{name}” is empty, and the site needs it.", name=step.input), True)
        return DayPicker(self._door.finder, self._perform, self._place, step.target, day)

    async def _drag(self, step: Step, control: Control) -> None:
        assert step.target and step.to
        await self._perform(actions.ScrollTo(control.ref))
        start, end = [(await self._controls.one(self._place, target)).box for target in (step.target, step.to)]
        assert start and end
        await self._perform(actions.Drag(start.point_at(*step.spots[:2]), end.point_at(*step.spots[2:])))

    async def _use(self, step: Step, control: Control) -> None:
        value = self._values[step.input] if step.input else step.value
        match step.do:
            case "fill":
                await self._fill(control, value)
            case "drag":
                await self._drag(step, control)
            case "choose" | "pick_day" if control.role == "radio":
                await self._fill(control, "yes")
            case "hover":
                await self._perform(actions.Hover(control.ref))
            case "upload":
                await self._perform(actions.Upload(control.ref, tuple(map(self._file, value.splitlines()))))
            case "secret":
                await self._perform(actions.Click(control.ref))
                await self._perform(actions.FillSecret(step.value, step.account))
            case "key":
                before = self._routine.steps[self._place - 1].target if self._place else None
                if control.editable and not (before and step.target and before.label == step.target.label):
                    await self._perform(actions.Click(control.ref))
                await self._perform(actions.Key(step.value))
            case _:
                await self._perform(actions.Click(control.ref))

    async def _fill(self, control: Control, value: str) -> None:
        if detail := referred_to(value):
            await self._perform(actions.Click(control.ref))
            await self._perform(actions.FillSecret("detail", detail.person, detail.label))
            return
        ticks = family(control.role) in ("checkbox", "radio")
        wanted = (TICKED if value in ("yes", TICKED) else UNTICKED) if ticks else value
        if control.input_type == "select-multiple":
            chosen = {self._option(control, part) for part in parts_of(value, control.options)}
            wanted = ", ".join(option for option in control.options if option in chosen)
        elif control.options and not control.editable:
            wanted = self._option(control, value)
        await self._perform(actions.SetValue(control.ref, wanted == TICKED if ticks else wanted))
        acted = self._needs.journal.state.last_acted
        if acted and acted.action == "fill":
            # The journal has a private detail blanked or by its name, even if the routine holds it itself.
            held, shown = acted.value, self._door.clean(wanted)
            whole = holds(held, shown, exactly=not control.editable) and (MASK in held or MASK not in shown)
            if not whole and held != self._door.secrets.reference_to(wanted):
                reason = message(
                    "“{label}” did not take “{value}”. It holds “{held}”.", label=control.label, value=shown, held=held
                )
                raise Stuck(self._place, reason, bad_value=True)

    def _option(self, control: Control, value: str) -> str:
        found = {option for option in control.options if wording(option) == wording(value)}
        found = found or {
            option for option in control.options if wording(option.partition(": ")[2]) == wording(value) != ""
        }
        if len(found) > 1 and value not in found:
            reason = message("Several choices of “{label}” fit “{value}”.", label=control.label, value=value)
            raise Stuck(self._place, reason, bad_value=True)
        if not found and len(control.options) < LONG_LIST:
            reason = message("“{label}” offers no “{value}”.", label=control.label, value=value)
            raise Stuck(self._place, reason, bad_value=True)
        return found.pop() if len(found) == 1 else value

    async def _tab(self, way: str) -> None:
        tabs = self._door.tabs
        others = [tab for tab in tabs.all if tab is not tabs.active]
        if way == "new":
            await self._perform(actions.NewTab())
        elif len(others) != 1:
            raise Stuck(self._place, message("It is not clear which tab is meant."))
        else:
            await self._perform(actions.CloseTab(tabs.active.id) if way == "close" else actions.SwitchTab(others[0].id))

    def _file(self, name: str) -> Path:
        """Only what the person attached or this run downloaded, whatever a routine or a sheet names."""
        for path in (*self._files, *self._door.tabs.downloaded):
            if name in (str(path), path.name):
                return path
        raise Stuck(self._place, message("The file “{name}” was not given to this errand.", name=name), bad_value=True)

    async def _perform(self, action: actions.Action) -> None:
        await self._door.perform(action, look=self._look)


def holds(held: str, wanted: str, exactly: bool) -> bool:
    """A mask may add spaces, dashes or a country code, but nothing may be lost."""
    if exactly or not wanted:
        return wording(held) == wording(wanted)
    if re.fullmatch(r"-?\d{1,6}([.,]\d+)?", wanted) and (numbers := number_readings(held.strip("€$£ "))):
        return float(wanted.replace(",", ".")) in map(float, numbers.values()) or held.replace(" ", "") == wanted
    kept, given = ("".join(filter(str.isalnum, text.casefold())) for text in (held, wanted))
    return given in kept
