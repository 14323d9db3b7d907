"""Turns what was done into steps, and what was typed or chosen into inputs."""

import re
from collections.abc import Sequence

from browser.protocol.records import Acted
from browser.routines import dates
from browser.routines.finding import family, target_of
from browser.routines.meanings import uncounted, undated
from browser.routines.routine import Input, Routine, Step, Target, same_name
from browser.routines.values import wording
from policies.amounts import amounts_in
from policies.answers import TICKED
from policies.controls import Control, Meaning
from policies.private_details import referred_to
from policies.risk.labels import without_need
from policies.secrets import MASK
from policies.words.vocabulary import only, says

SHORT_NEAR = 40


class Draft:
    def __init__(self, old: Routine | None = None, place: int = 0, rest: Sequence[Step] = ()) -> None:
        self.steps: list[Step] = list(old.steps[:place]) if old else []
        self.inputs: list[Input] = list(old.inputs) if old else []
        self._typed: dict[str, str] = {}
        self._last_count: Meaning | None = None
        taken = {step.input for step in (*self.steps, *rest)}
        self._spare = [step for step in (old.steps[place:] if old else ()) if step.input not in (None, *taken)]

    def add(self, done: Sequence[Acted], newest: Acted | None = None) -> None:
        for acted in done:
            meaning = acted.control.meaning if acted.control else None
            if acted.control and meaning and meaning.adds and acted.action == "click" and not acted.commits:
                self._count(acted.control, meaning)
            elif acted is newest and acted.control:
                self.steps.append(Step(do="newest", target=target_of(acted.control)))
            else:
                self.steps.append(self._step(acted))
        self._mark_sign_in()

    def _step(self, acted: Acted) -> Step:
        control = acted.control
        step = Step(do="by_hand", commits=acted.commits)
        if acted.action == "gesture":
            return step
        if acted.action == "drag":
            return _drag(acted) or step
        pressed = acted.action == "click" or (acted.action == "fill" and acted.value == TICKED)
        if control and pressed and family(control.role) != "field" and (day := self._day(control, acted)):
            return day
        step = step.model_copy(update={"do": acted.action, "target": control and self._target(control)})
        if control is None or acted.action in ("key", "secret", "open", "tab"):
            return step.model_copy(update={"value": acted.value, "account": acted.account})
        if acted.action == "hover":
            return step
        if acted.action == "click" and control.role not in ("radio", "option"):
            return step.model_copy(update={"optional": not acted.commits and _is_consent(control)})
        if control.role in ("radio", "option"):
            name = self._choice(control)
            typed = self._typed.get(name, "") if control.role == "option" else ""
            return step.model_copy(update={"do": "choose", "input": name, "value": typed, "target": target_of(control)})
        name = self._keep(given := _input_of(control, acted), control)
        if given.kind in ("text", "email"):
            self._typed[name] = acted.value
        return step.model_copy(update={"input": name})

    def _day(self, control: Control, acted: Acted) -> Step | None:
        if not (control.meaning and control.meaning.day):
            # Pressed again by its number alone, it would be that day of whichever month is on show.
            lost = control.in_calendar and control.label.isdecimal() and acted.action == "click"
            return Step(do="by_hand", target=Target(role=control.role, label=control.label)) if lost else None
        value, before = control.meaning.day.isoformat(), self.steps[-1] if self.steps else None
        picked = {step.input for step in (*self.steps, *self._spare) if step.do == "pick_day"}
        name = next((given.name for given in self.inputs if given.name in picked and given.value == value), None)
        if name is None and (spare := next((step for step in self._spare if step.do == "pick_day"), None)):
            self._spare.remove(spare)
            name = spare.input
        opener = before.target if before and before.do == "click" and before.target else None
        called = opener.label if opener and family(opener.role) == "field" else ""
        name = name or self._keep(
            Input(name=_tidy(called or "Day"), kind="date", value=value, required=True), Control(role="")
        )
        return Step(do="pick_day", target=self._target(undated(control)), input=name, commits=acted.commits)

    def _count(self, control: Control, meaning: Meaning) -> None:
        """Presses of one count's buttons make one step, for the number that they end at."""
        target, last, before = target_of(uncounted(control)), self._last_count, self.steps[-1] if self.steps else None
        again = before and before.do == "count" and last and last.counter == meaning.counter
        again = again or (before and before.do == "count" and before.target == target)
        by = abs(meaning.count - last.count) if again and last and last.adds == meaning.adds else 1
        value, self._last_count = str(max(meaning.count + meaning.adds * by, 0)), meaning
        if again and before:
            self.inputs = [
                each.model_copy(update={"value": value}) if each.name == before.input else each for each in self.inputs
            ]
            return
        called = _tidy(_count_name(target))
        name = self._keep(Input(name=called, kind="number", value=value), Control(role="", label=called))
        self.steps.append(Step(do="count", target=target, input=name))

    def _target(self, control: Control) -> Target:
        """Words that only echo what was typed follow that input: "Edit" beside Ana must not be pressed for Rui."""
        names = {value.casefold(): name for name, value in self._typed.items() if len(value) > 2}
        if not names or family(control.role) != "pressed":
            return target_of(control)
        echo = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)", re.I)
        return target_of(control).reworded(
            lambda text: echo.sub(lambda found: f"{{{names.get(found[0].casefold(), found[0])}}}", text)
        )

    def _choice(self, control: Control) -> str:
        before = self.steps[-1] if self.steps and control.role == "option" else None
        if before and before.do == "fill" and before.input:
            return before.input
        name = before.target.label if before and before.target and before.target.role == "combobox" else control.group
        return self._keep(Input(name=_tidy(name or "Choice"), kind="choice", value=control.label), control)

    def _keep(self, new: Input, control: Control) -> str:
        """Gives the name under which the input is known."""
        known = {given.name: given for given in self.inputs}
        for step in self._spare:
            old = known[step.input or ""]
            if step.target and (wording(step.target.label) == wording(control.label) or old.value == new.value != ""):
                self._spare.remove(step)
                return old.name
        for old in self.inputs:
            # "Repeat your e-mail" must follow "E-mail".
            if old.value == new.value and new.kind in ("text", "email") and says(control.label, "again", "once_more"):
                return old.name
        taken = set(map(same_name, known))
        numbered = (f"{new.name} {number}" for number in range(2, len(taken) + 3))
        placed = [f"{_tidy(control.near)}: {new.name}"[:100]] if 0 < len(control.near) <= SHORT_NEAR else []
        placed = [name for name in placed if not (name.startswith(new.name) or control.nth)]
        name = next(name for name in (new.name, *placed, *numbered) if same_name(name) not in taken)
        self.inputs.append(new.model_copy(update={"name": name}))
        return name

    def _mark_sign_in(self) -> None:
        """A browser that is still signed in is shown none of it: the link, the fields or the button."""
        for place, step in enumerate(self.steps):
            if step.do == "secret" and step.value in ("username", "password", "code"):
                last = next((at for at in range(place, len(self.steps)) if _presses(self.steps[at])), place)
                first = place
                if step.value == "password" and first and self.steps[first - 1].do == "fill":
                    first -= 1
                while first and _leads_to_sign_in(self.steps[first - 1]):
                    first -= 1
                if not any(each.commits for each in self.steps[first : last + 1]):
                    for at in range(first, last + 1):
                        self.steps[at] = self.steps[at].model_copy(update={"optional": True})


def _count_name(target: Target) -> str:
    words = target.near
    for amount in reversed(amounts_in(words)):
        words = words[: amount.start] + words[amount.end :]
    return " ".join([word for word in words.split() if not only(word, "free")][:4]) or target.group or "Number"


def _drag(acted: Acted) -> Step | None:
    """None for a drawing, and for a drag whose ends nothing names."""
    ends = [control for control in (acted.control, acted.to) if control and control.role != "canvas"]
    if len(ends) < 2 or ends[0].ref == ends[1].ref or not all(each.label or each.mark for each in ends):
        return None
    source, to = (target_of(each).model_copy(update={"mark": each.mark}) for each in ends)
    return Step.model_validate(
        {"do": "drag", "target": source, "to": to, "spots": acted.spots, "commits": acted.commits}
    )


def _presses(step: Step) -> bool:
    return step.do == "key" or (step.do == "click" and bool(step.target and family(step.target.role) == "pressed"))


def _leads_to_sign_in(step: Step) -> bool:
    return step.do == "click" and bool(step.target and says(step.target.label, "sign_in"))


def _is_consent(control: Control) -> bool:
    about_cookies = says(f"{control.near} {control.group}", "cookies")
    return says(control.label, "consent") or (about_cookies and says(control.label, "agree", "view"))


def _input_of(control: Control, acted: Acted) -> Input:
    name, value = _tidy(control.label or control.near or control.group or "Field"), acted.value
    given = Input(name=name, value=value, required=control.required)
    change: dict[str, object] = {}
    if referred_to(value):
        return given
    if MASK in value:
        # A secret stood among its words, so the journal does not have what was typed.
        return given.model_copy(update={"value": "", "ask": True})
    if acted.action == "upload":
        change = {"kind": "file"}
    elif family(control.role) == "checkbox":
        change = {"kind": "tick", "value": "yes" if value == TICKED else "no"}
    elif control.input_type == "select-multiple":
        return given
    elif control.input_type.startswith("select"):
        change = {"kind": "choice", "options": control.options}
    elif control.input_type == "date":
        change = {"kind": "date", "written": dates.ISO}
    elif pattern := dates.pattern_of(value):
        change = {"kind": "date", "written": pattern}
    elif control.input_type == "number" or control.role == "slider":
        change = {"kind": "number"}
    elif decimal := re.fullmatch(r"-?\d+([.,])\d\d?", value):
        change = {"kind": "number", "written": decimal[1]}
    elif control.input_type == "email":
        change = {"kind": "email"}
    return given.model_copy(update=change)


def _tidy(label: str) -> str:
    return without_need(" ".join(label.split())).strip(" *:")[:80].strip() or "Field"
