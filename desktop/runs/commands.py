"""What a front end can tell a worker. Each command names its run."""

from functools import cache
from typing import Annotated, Any, Literal, cast

from pydantic import Field, StrictBool, StrictInt, StrictStr, TypeAdapter, ValidationError

from browser.protocol.errand import Errand
from browser.protocol.orders import Order
from policies.plain import Plain


class CommandError(ValueError):
    """A command was malformed, wrongly addressed or late. It changed nothing."""


class Addressed(Plain):
    run: StrictStr


class Start(Addressed):
    """The sender picks the id, with `new_run_id`, so that it can follow the run from its first event."""

    type: Literal["start"] = "start"
    errand: Errand
    urgent: bool = False
    """Skips the queue."""


class Resume(Addressed):
    """Goes on with a run that crashed, is waiting, failed or was stopped."""

    type: Literal["resume"] = "resume"


class Answer(Addressed):
    """`allow` answers an approval, and `choice` or `text` a question. A no may carry text: what to change."""

    type: Literal["answer"] = "answer"
    approval: StrictInt
    allow: StrictBool | None = None
    text: StrictStr | None = None
    choice: StrictInt | None = None
    """The place of one of the question's choices, from 1."""
    remember: StrictBool = False
    """With a yes: always allow this site, or don't ask again."""
    from_terminal: StrictBool = False


class Say(Addressed):
    """Steers a live run, or replies to a finished one, which then goes on."""

    type: Literal["say"] = "say"
    text: StrictStr
    from_terminal: StrictBool = False


class Control(Addressed):
    """ "continue" undoes "pause", and "hand_back" undoes "take_over". "park" is for quitting."""

    type: Literal["stop", "pause", "continue", "take_over", "hand_back", "park"]


class Watch(Addressed):
    """Asks for the run's start, its open asks and its activity, and then for every event."""

    type: Literal["watch"] = "watch"


class View(Addressed):
    """Turns the live view on or off."""

    type: Literal["view"] = "view"
    on: bool


class Drive(Addressed):
    """An assistant's order. It is answered with `Driven`: at the latest when the person is asked, unless `patient`."""

    type: Literal["drive"] = "drive"
    order: Order
    patient: bool = False


class Prepare(Plain):
    """Has a worker that has no run yet load what an errand needs."""

    type: Literal["prepare"] = "prepare"


class Look(Plain):
    """Has a worker look once at a watched page, in place of a run."""

    type: Literal["look"] = "look"
    url: str


class CheckKey(Plain):
    """Has a worker try an Anthropic key, in place of a run, so that no other process loads the SDK."""

    type: Literal["check_key"] = "check_key"
    key: str = Field(repr=False)


Typed = Answer | Say | Control
Command = Start | Resume | Typed
Request = Command | Watch | View | Drive | Prepare | Look | CheckKey
"""All that a worker's socket takes."""


def parse(line: str) -> Typed:
    """Reads one line of standard input."""
    return cast(Typed, _read(Typed, line))


def parse_request(line: bytes) -> Request:
    return _read(Request, line)


def _read(kinds: object, line: str | bytes) -> Request:
    """The reason for a refusal does not repeat the line."""
    try:
        return _adapter(kinds).validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        field = f"{problem['loc'][-1]}: " if problem["loc"] else ""
        raise CommandError(field + problem["msg"]) from None


@cache
def _adapter(kinds: Any) -> TypeAdapter[Request]:
    return TypeAdapter(Annotated[kinds, Field(discriminator="type")])
