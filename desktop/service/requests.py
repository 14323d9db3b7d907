"""What another process can ask of the service. A connection makes one request, which holds until it closes."""

from typing import Literal

from pydantic import TypeAdapter

from desktop.runs.queue_place import TakePlace
from policies.plain import Plain


class Attend(Plain):
    """The window is open. If the connection ends before a `Quit`, it has crashed."""

    type: Literal["attend"] = "attend"


class Quit(Plain):
    """Follows `Attend`. The connection stays open until the service has parked its runs."""

    type: Literal["quit"] = "quit"


def read_request(line: bytes) -> TakePlace | Attend:
    return TypeAdapter[TakePlace | Attend](TakePlace | Attend).validate_json(line)
