"""Sends messages through an ntfy server, and hears what the phone's buttons send back. Every call blocks."""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.request import Request

from desktop.away.failures import AwayError
from desktop.away.web import fetching
from policies.fence import host_of
from policies.messages import message

PATIENCE = 15
SILENCE = 120
"""The server sends a sign of life every 45 seconds."""


class Heard(NamedTuple):
    at: float
    text: str
    """Empty when the server only says that it listens."""


def publish(server: str, facts: Mapping[str, object]) -> None:
    """As JSON, so that no word can become a header."""
    request = Request(server, json.dumps(facts).encode(), {"Content-Type": "application/json"})
    with fetching(request, PATIENCE, lambda status: _refusal(status, server)) as answer:
        if b'"event"' not in answer.read(10_000):
            raise _refusal(0, server)


def listen(server: str, topic: str, seconds_back: int) -> Iterator[Heard]:
    """It only ever ends in an `AwayError`."""
    request = Request(f"{server}/{topic}/json?since={seconds_back}s")
    with fetching(request, SILENCE, lambda status: _refusal(status, server)) as answer:
        while True:
            said = json.loads(answer.readline(100_000))
            yield Heard(said["time"], said.get("message", ""))


def _refusal(status: int, server: str) -> AwayError:
    host = host_of(server)
    if status in (401, 403):
        return AwayError(message("{server} wants a password. Use a server that needs none.", server=host), lasting=True)
    if status == 429:
        return AwayError(message("{server} takes no more messages for now.", server=host), lasting=True)
    return AwayError(message("{server} does not answer as an ntfy server does.", server=host))
