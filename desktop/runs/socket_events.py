"""The events that only a worker's socket carries, and the reading of any event from it."""

from datetime import timedelta
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from browser.protocol.events import STORED, Event, Rejected, State
from browser.protocol.orders import Shown


class Listening(Event):
    """A new worker's one line on standard output."""

    type: Literal["listening"] = "listening"
    socket: str


class Accepted(Event):
    """Each command is answered, to its sender alone, by this or by `Rejected`."""

    type: Literal["accepted"] = "accepted"


class Frame(Event):
    """A JPEG for the live view."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    type: Literal["frame"] = "frame"
    picture: bytes


class Looked(Event):
    """The fields of a `PageLook`."""

    type: Literal["looked"] = "looked"
    text: str
    problem: str | None
    wait: timedelta


class Driven(Event):
    type: Literal["driven"] = "driven"
    made: bool
    """Whether the order was taken."""
    shown: Shown | None
    """None while the run waits for the person."""


class KeyChecked(Event):
    type: Literal["key_checked"] = "key_checked"
    problem: str | None = None


def read_event(line: bytes) -> Event:
    return _events().validate_json(line)


@cache
def _events() -> TypeAdapter[Event]:
    kinds: list[Any] = [*STORED, State, Rejected, Listening, Accepted, Frame, Looked, Driven, KeyChecked]
    union: Any = Annotated[reduce(or_, kinds), Field(discriminator="type")]
    return TypeAdapter(union)
