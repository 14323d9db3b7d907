"""Does a routine's steps through the door, and checks each. It never guesses: it says where it is stuck."""

import asyncio
import re
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from browser.guard.door import Door
from browser.protocol import actions
from browser.protocol.errand import Ending, Receipt
from browser.protocol.failures import ActionError, Declined
from browser.protocol.needs import Needs
from browser.protocol.records import Commit, LastPage
from browser.routines.confirming import reference_in, sightings
from browser.routines.dates import starts
from browser.routines.finding import candidates, choices, family, is_certain
from browser.routines.routine import Routine, Step, in_words
from browser.routines.values import number_readings, wording
from policies.answers import TICKED, UNTICKED
from policies.confirmation import tells_of_failure
from policies.controls import Control
from policies.fence import site_of
from policies.private_details import referred_to
from policies.secrets import MASK
from policies.words.vocabulary import says

PATIENCE = 5.0
"""Seconds that a settled page is given to show a control or the confirmation after all."""
PAUSE = 0.25
LONG_LIST = 500
"""A longer list is described only in part, so the read-back judges the choice."""
ANSWERED_WITH_AN_ERROR = "The site answered with an error."
NO_PROPER_ANSWER = "The site gave no proper answer."
NOTHING_LEFT = "Handrail saw nothing leave for the site."


@dataclass
class Stuck(Exception):
    """`place` counts from 0. `bad_value`: the page is as recorded, and would not take what it was given."""

    place: int
    reason: str
    bad_value: bool = False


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
        steps = [
            step.model_copy(update={"target": step.target and step.target.given(values)}) for step in routine.steps
        ]
        self._routine = routine.model_copy(update={"steps": tuple(steps)})
        self._routine_commits = any(step.commits and not step.optional for step in steps)
        self._since = needs.journal.state.seq
        self._place = 0
        self._seen_before, self._files_before = 0, len(door.tabs.downloaded)
        self._signed_in = False

    @property
    def commits(self) -> list[Commit]:
        """What this replay has sent, or may have."""
        return [commit for commit in self._needs.journal.state.commits.since(self._since) if commit.state != "not_sent"]

    @property
    def refused(self) -> bool:
        return any(commit.refused for commit in self.commits)

    @property
    def in_doubt(self) -> bool:
        return any(commit.state == "sending" for commit in self.commits)

    @property
    def _sends(self) -> bool:
        return self._routine_commits or bool(self.commits)

    async def nothing_left(self) -> bool:
        """A commit was allowed, no request followed, and its control is still there: the form rejected a value."""
        if self.commits or not self._needs.journal.state.commits.since(self._since):
            return False
        pressed = [step.target for step in self._routine.steps if step.commits and step.target]
        with suppress(ActionError):
            return bool(pressed and candidates(pressed[-1], await self._door.controls()))
        return False

    async def open(self) -> None:
        try:
            await self._door.open(self._routine.start)
        except Declined:
            raise
        except ActionError as error:
            raise Stuck(0, f"The site did not open. {error}") from error

    async def steps(self, first: int = 0, before_last: Callable[[], None] | None = None) -> None:
        """Raises `Stuck`, or `Declined` when the person says no."""
        last = len(self._routine.steps) - 1
        for place, step in enumerate(self._routine.steps[first:], first):
            self._place = place
            try:
                await self._do(step, before_last if place == last else None)
            except Declined:
                raise
            except ActionError as error:
                raise Stuck(self._place, f"{in_words(step)} did not work. {error}", bool(step.input)) from error

    async def ending(self, picture: bool = True) -> Ending:
        """Done only if the site took what was sent, and states the recorded wording now as it did not before."""
        deadline = time.monotonic() + (PATIENCE if self._routine.confirmation else 0)
        while True:
            page = await self._page()
            evidence = self._evidence(page)
            if (evidence is not None and not self._hindrance()) or time.monotonic() >= deadline:
                break
            await asyncio.sleep(PAUSE)
        self._needs.journal.write(LastPage(text=page[:4000], url=self._door.clean(self._door.tabs.active.url)))
        name = self._routine.name
        if hindrance := self._hindrance():
            return Ending(status="unconfirmed", summary=f"“{name}” did all its steps. {hindrance}")
        if evidence is None:
            lacking = (
                "the site did not confirm it" if self._routine.confirmation else "it knows no confirmation to find"
            )
            return Ending(status="unconfirmed", summary=f"“{name}” did all its steps, but {lacking}.")
        summary = f"“{name}” is done. {told(evidence)}"
        return Ending(status="done", summary=summary, receipt=await self._receipt(evidence, page, picture))

    def _evidence(self, page: str) -> str | None:
        """The site's own sentence. Empty if the routine sends nothing, and a file is the proof."""
        found = sightings(self._routine.confirmation, page)
        if len(found) <= self._seen_before:
            return "" if not self._sends and len(self._door.tabs.downloaded) > self._files_before else None
        deals = [commit.deal for commit in self.commits]
        known = [*self._values.values(), *(deal.item for deal in deals if deal.item)]
        books = any(deal.kind in ("pay", "book") for deal in deals[-1:]) and not says(found[-1].sentence, "undone")
        if self._sends and any(tells_of_failure(passage.surroundings, known, books=books) for passage in found):
            return None
        return found[-1].sentence

    def _hindrance(self) -> str | None:
        """Why this replay is not done, whatever the page says."""
        became = self._needs.journal.state.commits.fate_since(self._since)
        if became == "by_hand":
            return None
        if self.refused:
            return ANSWERED_WITH_AN_ERROR
        if self.in_doubt:
            return NO_PROPER_ANSWER
        return NOTHING_LEFT if self._routine_commits and became != "accepted" else None

    async def _receipt(self, evidence: str, page: str, picture: bool) -> Receipt:
        deals = [commit.deal for commit in self.commits]
        deal = deals[-1] if deals else None
        return Receipt(
            site=deal.site if deal else site_of(self._door.tabs.active.url),
            what=(deal and deal.item) or self._routine.name,
            evidence=evidence,
            when=deal.date if deal else None,
            starts=starts(deal.date, date.today()) if deal and deal.date else None,
            amount=deal.amount if deal else None,
            answers=deal.answers if deal else (),
            reference=reference_in(page),
            picture=self._needs.journal.keep((await self._door.look()).picture) if picture else None,
        )

    async def _page(self) -> str:
        try:
            await self._door.calm()
            return (await self._door.read()).clear_text
        except ActionError:
            return ""

    async def _do(self, step: Step, before: Callable[[], None] | None) -> None:
        if step.do == "by_hand":
            raise Stuck(self._place, "This step was a drag or a press on something with no name.")
        if self._signed_in and step.optional and step.do != "secret":
            # A sign-in's "Continue" must not be taken for its namesake on the form behind it.
            self._signed_in = step.do == "fill"
            return
        try:
            control = await self._find(step) if step.target else None
        except Stuck:
            # The person may now do this step themselves.
            await self._count_sightings(step)
            raise
        self._signed_in = step.do == "secret" and control is None
        if step.target and control is None:
            return
        await self._count_sightings(step)
        if before:
            before()
        if control:
            await self._use(step, control)
        elif step.do == "tab":
            await self._tab(step.value)
        else:
            await self._perform(actions.Navigate(step.value) if step.do == "open" else actions.Key(step.value))

    async def _count_sightings(self, step: Step) -> None:
        if step.commits and self._routine.confirmation:
            self._seen_before = len(sightings(self._routine.confirmation, await self._page()))

    async def _use(self, step: Step, control: Control) -> None:
        value = self._values[step.input] if step.input else step.value
        match step.do:
            case "fill":
                await self._fill(control, value)
            case "choose" if control.role == "radio":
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
        if control.options and not control.editable:
            wanted = self._option(control, value)
        await self._perform(actions.SetValue(control.ref, wanted == TICKED if ticks else wanted))
        acted = self._needs.journal.state.last_acted
        if acted and acted.action == "fill":
            # The journal has a private detail blanked or by its name, even if the routine holds it itself.
            held, shown = acted.value, self._door.clean(wanted)
            whole = holds(held, shown, exactly=not control.editable) and (MASK in held or MASK not in shown)
            if not whole and held != self._door.secrets.reference_to(wanted):
                raise Stuck(self._place, f"“{control.label}” did not take “{shown}”. It holds “{held}”.", True)

    def _option(self, control: Control, value: str) -> str:
        found = {option for option in control.options if wording(option) == wording(value)}
        if len(found) > 1 and value not in found:
            raise Stuck(self._place, f"Several choices of “{control.label}” fit “{value}”.", bad_value=True)
        if not found and len(control.options) < LONG_LIST:
            raise Stuck(self._place, f"“{control.label}” offers no “{value}”.", bad_value=True)
        return found.pop() if len(found) == 1 else value

    async def _tab(self, way: str) -> None:
        tabs = self._door.tabs
        others = [tab for tab in tabs.all if tab is not tabs.active]
        if way == "new":
            await self._perform(actions.NewTab())
        elif len(others) != 1:
            raise Stuck(self._place, "It is not clear which tab is meant.")
        else:
            await self._perform(actions.CloseTab(tabs.active.id) if way == "close" else actions.SwitchTab(others[0].id))

    def _file(self, name: str) -> Path:
        """Only what the person attached or this run downloaded, whatever a routine or a sheet names."""
        for path in (*self._files, *self._door.tabs.downloaded):
            if name in (str(path), path.name):
                return path
        raise Stuck(self._place, f"The file “{name}” was not given to this errand.", bad_value=True)

    async def _perform(self, action: actions.Action) -> None:
        await self._door.perform(action, look=self._look)

    async def _find(self, step: Step) -> Control | None:
        """None for an optional step that the site did not ask for."""
        assert step.target
        if not step.commits:
            found = self._meant(step, await self._door.controls(whole=False))
            if len(found) == 1 and not found[0].disabled and is_certain(step.target, found[0]):
                return found[0]
        deadline = time.monotonic() + PATIENCE
        while True:
            controls = await self._door.controls()
            found = self._meant(step, controls)
            if len(found) == 1 and not found[0].disabled:
                return found[0]
            late = time.monotonic() >= deadline
            if step.optional and not found and (late or self._can_go_on(controls)):
                return None
            if late or len(found) > 1:
                raise Stuck(self._place, *self._trouble(step, found))
            await asyncio.sleep(PAUSE)

    def _can_go_on(self, controls: Sequence[Control]) -> bool:
        """Whether the page shows what a later step needs, up to the first that must be done."""
        for step in self._routine.steps[self._place + 1 :]:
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
            return f"The page has {len(found)} things called “{name}”, and it is not clear which is meant.", False
        if found:
            return f"“{name}” is switched off on the page.", False
        beside = f" beside “{step.target.near[:60]}”" if step.target.repeated and step.target.near else ""
        return f"“{name}”{beside} is not on the page.", name != step.target.name


def told(evidence: str) -> str:
    return f"The site says: “{evidence}”" if evidence else "The file was downloaded."


def holds(held: str, wanted: str, exactly: bool) -> bool:
    """A mask may add spaces, dashes or a country code, but nothing may be lost."""
    if exactly or not wanted:
        return wording(held) == wording(wanted)
    if re.fullmatch(r"-?\d{1,6}([.,]\d+)?", wanted) and (numbers := number_readings(held.strip("€$£ "))):
        return float(wanted.replace(",", ".")) in map(float, numbers.values()) or held.replace(" ", "") == wanted
    kept, given = ("".join(filter(str.isalnum, text.casefold())) for text in (held, wanted))
    return given in kept
