"""The routine file: what to open, what to fill in, what to press, and the words that say it worked."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, StringConstraints, ValidationError, model_validator

from browser.protocol.failures import RunError
from browser.protocol.vault import FIELDS
from policies.fence import is_web
from policies.messages import joined, message
from policies.plain import Plain

FORMAT = 2
LARGEST_FILE = 1_000_000
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=r"^\P{Cc}*$")]
InputKind = Literal["text", "email", "number", "date", "choice", "tick", "file"]
Doing = Literal[
    "open", "click", "hover", "fill", "choose", "key", "secret", "upload", "tab", "by_hand", "pick_day", "count",
    "drag", "newest", "save_page", "mail_link",
]  # fmt: skip
SINCE_FORMAT_2 = ("pick_day", "count", "drag", "newest", "save_page", "mail_link")
Share = Annotated[float, Field(ge=0, le=1)]
TAB_STEPS = {"new": message("New tab"), "switch": message("Switch tab"), "close": message("Close tab")}
VAULT_FIELDS = {
    "username": message("username"),
    "password": message("password"),
    "code": message("code"),
    "card_number": message("card number"),
    "card_expiry": message("card expiry"),
    "card_expiry_month": message("card expiry month"),
    "card_expiry_year": message("card expiry year"),
    "card_cvc": message("card cvc"),
    "card_name": message("card name"),
}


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
    part: int = 0
    """Its place, from 1, among the small boxes that share a code or a date."""
    nth: int = 0
    """Its place, from 1, among fields with the very same words."""
    mark: str = ""
    """What the markup calls it, if it has no words of its own."""

    @property
    def name(self) -> str:
        return self.label or self.near or self.group or self.role

    def pointed_out(self, name: str) -> str:
        if self.repeated and self.near:
            return message("“{name}” beside “{near}”", name=name, near=self.near[:60])
        return f"“{name}”"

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
    to: Target | None = None
    spots: tuple[Share, Share, Share, Share] = (0.5, 0.5, 0.5, 0.5)
    """Where a drag begins in its target and ends in `to`: across and down, as shares of their sizes."""
    account: str | None = None
    commits: bool = False
    optional: bool = False
    """Done only if the site asks for it, as with a cookie banner or signing in."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.target is None and self.do not in ("open", "key", "tab", "by_hand", "save_page", "mail_link"):
            raise ValueError(message("a “{action}” step needs a target", action=self.do))
        if self.do == "open" and not is_web(self.value) and self.value not in ("back", "forward", "reload"):
            raise ValueError(message("only http and https addresses can be opened"))
        if self.do == "secret" and self.value not in (*FIELDS, "mailed_code"):
            raise ValueError(message("a secret is one of {fields}", fields=", ".join(FIELDS)))
        if self.do == "tab" and self.value not in TAB_STEPS:
            raise ValueError(message("a tab step is new, switch or close"))
        if self.do == "drag" and self.to is None:
            raise ValueError(message("a “{action}” step needs a target", action=self.do))
        if self.do in ("choose", "upload", "pick_day", "count") and self.input is None:
            raise ValueError(message("a “{action}” step needs an input", action=self.do))
        return self

    def retargeted(self, change: Callable[[Target], Target]) -> "Step":
        return self.model_copy(
            update={"target": self.target and change(self.target), "to": self.to and change(self.to)}
        )

    def renaming(self, old: str, new: str) -> "Step":
        renamed = self.retargeted(lambda target: target.given({old: f"{{{new}}}"}))
        return renamed.model_copy(update={"input": new if self.input == old else self.input})

    @property
    def format(self) -> int:
        """The first that has all of it."""
        placed = self.target and (self.target.part or self.target.nth or self.target.mark)
        return 2 if self.do in SINCE_FORMAT_2 or placed or self.value == "mailed_code" else 1


class Routine(Part):
    format: Literal[1, 2] = 1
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
            raise ValueError(message("it must start at an http or https address"))
        if not self.steps:
            raise ValueError(message("it needs at least one step"))
        if len(set(map(same_name, names))) < len(names):
            raise ValueError(message("two inputs have the same name"))
        if unknown := [step.input for step in self.steps if step.input not in (None, *names)]:
            raise ValueError(message("a step uses “{input}”, which is not one of its inputs", input=unknown[0]))
        if undated := [
            step for step in self.steps if step.do == "pick_day" and self.input(step.input or "").kind != "date"
        ]:
            raise ValueError(message("“{input}” picks a day, so it must be a date", input=undated[0].input))
        # The oldest that can hold it, so that an older Handrail can still import it.
        vars(self)["format"] = max(step.format for step in self.steps)
        return self

    def input(self, name: str) -> Input:
        for given in self.inputs:
            if same_name(given.name) == same_name(name):
                return given
        known = ", ".join(f"“{given.name}”" for given in self.inputs) or message("none")
        raise RoutineError(
            message(
                "“{routine}” has no input called “{name}”. It has: {known}.", routine=self.name, name=name, known=known
            )
        )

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
            raise RoutineError(
                message(
                    "There is no step {number}. “{routine}” has {count}.",
                    number=missing[0] + 1,
                    routine=self.name,
                    count=len(self.steps),
                )
            )
        steps = [step for place, step in enumerate(self.steps) if place not in places]
        used = {step.input for step in steps}
        return self.changed(steps=steps, inputs=[given for given in self.inputs if given.name in used])

    def text(self) -> str:
        body = {"format": self.format} | self.model_dump(mode="json", exclude_defaults=True)
        return json.dumps(body, indent=2, ensure_ascii=False) + "\n"


def checked(body: object) -> Routine:
    try:
        return Routine.model_validate(body)
    except ValidationError as error:
        problem = error.errors()[0]
        place = " ".join(str(part + 1) if isinstance(part, int) else part for part in problem["loc"])
        own = str(problem["ctx"]["error"]) if problem["type"] == "value_error" else problem["msg"]
        reason = joined(place, message("unknown field") if problem["type"] == "extra_forbidden" else own, by=": ")
        raise RoutineError(message("That routine cannot be used: {reason}.", reason=reason)) from None


def parse(data: bytes) -> Routine:
    try:
        body = json.loads(data) if len(data) <= LARGEST_FILE else None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or not isinstance(body.get("format"), int):
        raise RoutineError(message("That is not a routine file, or it is damaged."))
    if body["format"] > FORMAT:
        raise RoutineError(message("That routine was saved by a newer Handrail. Install the latest one to use it."))
    return checked(body)


def in_words(step: Step) -> str:
    name = step.target.pointed_out(step.target.name) if step.target else ""
    return {
        "open": message("Open {value}", value=step.value),
        "click": message("Press {name}", name=name),
        "hover": message("Point at {name}", name=name),
        "fill": message("Fill in {name}", name=name),
        "choose": message("Choose “{input}”", input=step.input),
        "key": message("Press the key {value}", value=step.value),
        "secret": message("Fill in the code from the site's e-mail")
        if step.value == "mailed_code"
        else message("Fill in the saved {item}", item=VAULT_FIELDS.get(step.value, "")),
        "upload": message("Give a file to {name}", name=name),
        "tab": TAB_STEPS.get(step.value, ""),
        "by_hand": message("Pick the day by hand") if step.target else message("Drag or draw by hand"),
        "pick_day": _day_in_words(step),
        "newest": message("Press the newest one like {name}", name=name),
        "mail_link": message("Open the link in the site's e-mail"),
        "save_page": message("Keep the page as “{value}”", value=step.value),
        "count": message("Set “{input}” with its plus and minus", input=step.input),
        "drag": message("Drag {name} to “{place}”", name=name, place=step.to.name if step.to else ""),
    }[step.do]


def _day_in_words(step: Step) -> str:
    if slot := " ".join(filter(None, (step.target.label, step.target.near)))[:80] if step.target else "":
        return message("Press “{slot}” on the day given as “{input}”", slot=slot, input=step.input)
    return message("Pick the day given as “{input}”", input=step.input)
