"""What a front end can tell the engine. Each command names its run."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StrictStr, TypeAdapter, ValidationError

from browser.protocol.errand import Errand
from policies.plain import Plain


class CommandError(ValueError):
    """A command was malformed, wrongly addressed or late. It changed nothing."""


class Addressed(Plain):
    run: StrictStr


class Start(Addressed):
    """The sender picks the id, with `new_run_id`, so that it can follow the run from its first event."""

    errand: Errand
    urgent: bool = False
    """Skips the queue."""


class Resume(Addressed):
    """Goes on with a run that crashed, is waiting, failed or was stopped."""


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


class Say(Addressed):
    """Steers a live run, or replies to a finished one, which then goes on."""

    type: Literal["say"] = "say"
    text: StrictStr


class Control(Addressed):
    """ "continue" undoes "pause", and "hand_back" undoes "take_over"."""

    type: Literal["stop", "pause", "continue", "take_over", "hand_back"]


class Watch(Addressed):
    """RunQueue the live view on or off."""

    on: bool


Command = Start | Resume | Answer | Say | Control | Watch
Typed = Answer | Say | Control


def parse(line: str) -> Typed:
    """Reads one line of standard input. The reason for a refusal does not repeat the line."""
    try:
        return TypeAdapter[Typed](Annotated[Typed, Field(discriminator="type")]).validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        field = f"{problem['loc'][-1]}: " if problem["loc"] else ""
        raise CommandError(field + problem["msg"]) from None
