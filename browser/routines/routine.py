"""The routine file: what to open, what to fill in, what to press, and the words that say it worked."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StringConstraints, ValidationError, model_validator

from browser.protocol.failures import RunError
from browser.protocol.vault import FIELDS
from policies.fence import is_web
from policies.plain import Plain

FORMAT = 1
LARGEST_FILE = 1_000_000
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=r"^\P{Cc}*$")]
InputKind = Literal["text", "email", "number", "date", "choice", "tick", "file"]
Doing = Literal["open", "click", "hover", "fill", "choose", "key", "secret", "upload", "tab", "by_hand"]


class RoutineError(RunError):
    """A routine, or a value for one, cannot be used. Nothing was changed."""


def same_name(text: str) -> str:
    """Names of routines and inputs are the same whatever their case and spacing."""
    return " ".join(text.casefold().split())


class Part(Plain):
    # A misspelt field must not be passed over, and no field may smuggle in a permission.
    model_config = ConfigDict(extra="forbid")


class Target(Part):
    """A control as a person would point it out."""

    role: str
    label: str = ""
    near: str = ""
    group: str = ""
    repeated: bool = False
    """It had namesakes, so its surroundings must fit even if it is now the only one."""

    @property
    def name(self) -> str:
        return self.label or self.near or self.group or self.role

    def reworded(self, change: Callable[[str], str]) -> "Target":
        return self.model_copy(update={part: change(getattr(self, part)) for part in ("label", "near", "group")})

    def given(self, values: Mapping[str, str]) -> "Target":
        """Its words may hold an input's name in braces, as a search's result holds what was searched for."""
        return self.reworded(lambda text: re.sub(r"\{([^{}]+)\}", lambda name: values.get(name[1], name[0]), text))


class Input(Part):
    name: Name
    kind: InputKind = "text"
    value: str = ""
    """Used when no other is given."""
    written: str = ""
    """How the site writes it: "DD/MM/YYYY" for a date ("??/??/YYYY" until the order is known), "," for a number."""
    options: tuple[str, ...] = ()
    required: bool = False
    ask: bool = False
    """Its value was left out when the routine was shared, so a run that is given none asks for it."""


class Step(Part):
    do: Doing
    target: Target | None = None
    input: str | None = None
    value: str = ""
    """The address, the keys, the text, or the vault's field. For a suggestion: the text that brought it up."""
    account: str | None = None
    commits: bool = False
    optional: bool = False
    """Done only if the site asks for it, as with a cookie banner or signing in."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.target is None and self.do not in ("open", "key", "tab", "by_hand"):
            raise ValueError(f"a “{self.do}” step needs a target")
        if self.do == "open" and not is_web(self.value) and self.value not in ("back", "forward", "reload"):
            raise ValueError("only http and https addresses can be opened")
        if self.do == "secret" and self.value not in FIELDS:
            raise ValueError(f"a secret is one of {', '.join(FIELDS)}")
        if self.do == "tab" and self.value not in ("new", "switch", "close"):
            raise ValueError("a tab step is new, switch or close")
        if self.do in ("choose", "upload") and self.input is None:
            raise ValueError(f"a “{self.do}” step needs an input")
        return self

    def renaming(self, old: str, new: str) -> "Step":
        target = self.target and self.target.given({old: f"{{{new}}}"})
        return self.model_copy(update={"input": new if self.input == old else self.input, "target": target})


class Routine(Part):
    format: Literal[1] = 1
    name: Name
    about: str = ""
    start: str
    inputs: tuple[Input, ...] = ()
    steps: tuple[Step, ...] = Field(max_length=1000)
    confirmation: str = Field(default="", max_length=400)
    """A * stands for what differs each time, such as a reference."""

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        names = [given.name for given in self.inputs]
        if not is_web(self.start):
            raise ValueError("it must start at an http or https address")
        if not self.steps:
            raise ValueError("it needs at least one step")
        if len(set(map(same_name, names))) < len(names):
            raise ValueError("two inputs have the same name")
        if unknown := [step.input for step in self.steps if step.input not in (None, *names)]:
            raise ValueError(f"a step uses “{unknown[0]}”, which is not one of its inputs")
        return self

    def input(self, name: str) -> Input:
        for given in self.inputs:
            if same_name(given.name) == same_name(name):
                return given
        known = ", ".join(f"“{given.name}”" for given in self.inputs) or "none"
        raise RoutineError(f"“{self.name}” has no input called “{name}”. It has: {known}.")

    def changed(self, **changes: object) -> "Routine":
        return checked(dict(self) | changes)

    def with_input(self, called: str, /, **changes: object) -> "Routine":
        """Changing its name carries the steps along."""
        old = self.input(called)
        new = old.model_dump() | changes
        new["ask"] = new["ask"] and not new["value"]
        name = str(new["name"]).strip()
        return self.changed(
            inputs=[new if given is old else given for given in self.inputs],
            steps=[step.renaming(old.name, name) for step in self.steps],
        )

    def without_steps(self, *places: int) -> "Routine":
        """Places count from 0. An input that no step uses any more goes too."""
        if missing := [place for place in places if not 0 <= place < len(self.steps)]:
            raise RoutineError(f"There is no step {missing[0] + 1}. “{self.name}” has {len(self.steps)}.")
        steps = [step for place, step in enumerate(self.steps) if place not in places]
        used = {step.input for step in steps}
        return self.changed(steps=steps, inputs=[given for given in self.inputs if given.name in used])

    def text(self) -> str:
        body = {"format": FORMAT} | self.model_dump(mode="json", exclude_defaults=True)
        return json.dumps(body, indent=2, ensure_ascii=False) + "\n"


def checked(body: object) -> Routine:
    try:
        return Routine.model_validate(body)
    except ValidationError as error:
        problem = error.errors()[0]
        place = " ".join(str(part + 1) if isinstance(part, int) else part for part in problem["loc"])
        reason = problem["msg"].removeprefix("Value error, ").replace("Extra inputs are not permitted", "unknown field")
        raise RoutineError(f"That routine cannot be used: {place + ': ' if place else ''}{reason}.") from None


def parse(data: bytes) -> Routine:
    try:
        body = json.loads(data) if len(data) <= LARGEST_FILE else None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or not isinstance(body.get("format"), int):
        raise RoutineError("That is not a routine file, or it is damaged.")
    if body["format"] > FORMAT:
        raise RoutineError("That routine was saved by a newer Handrail. Install the latest one to use it.")
    return checked(body)


def in_words(step: Step) -> str:
    name = f"“{step.target.name}”" if step.target else ""
    if step.target and step.target.repeated and step.target.near:
        name += f" beside “{step.target.near[:60]}”"
    return {
        "open": f"Open {step.value}",
        "click": f"Press {name}",
        "hover": f"Point at {name}",
        "fill": f"Fill in {name}",
        "choose": f"Choose “{step.input}”",
        "key": f"Press the key {step.value}",
        "secret": f"Fill in the saved {step.value.replace('_', ' ')}",
        "upload": f"Give a file to {name}",
        "tab": f"{step.value.capitalize()} tab",
        "by_hand": "Drag or draw by hand",
    }[step.do]
