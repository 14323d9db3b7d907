"""Sends messages through an ntfy server, and hears what the phone's buttons send back."""

import json
from collections.abc import AsyncIterator, Mapping
from typing import NamedTuple

import httpx2

from desktop.away.failures import AwayError, unreachable
from policies.fence import host_of
from policies.messages import message

PATIENCE = 15
SILENCE = 120
"""The server sends a sign of life every 45 seconds."""


class Heard(NamedTuple):
    at: float
    text: str
    """Empty when the server only says that it listens."""


async def publish(server: str, facts: Mapping[str, object]) -> None:
    """As JSON, so that no word can become a header."""
    try:
        async with httpx2.AsyncClient(timeout=PATIENCE) as client:
            _require_success(await client.post(server, json=facts), server)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise unreachable(host_of(server), error) from None


async def listen(server: str, topic: str, seconds_back: int) -> AsyncIterator[Heard]:
    """It only ever ends in an `AwayError`."""
    try:
        client = httpx2.AsyncClient(timeout=httpx2.Timeout(PATIENCE, read=SILENCE))
        async with (
            client,
            client.stream("GET", f"{server}/{topic}/json", params={"since": f"{seconds_back}s"}) as answer,
        ):
            _require_success(answer, server)
            async for line in answer.aiter_lines():
                said = json.loads(line)
                yield Heard(said["time"], said.get("message", ""))
        raise ConnectionError
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError, KeyError, TypeError) as error:
        raise unreachable(host_of(server), error) from None


def _require_success(answer: httpx2.Response, server: str) -> None:
    host = host_of(server)
    if answer.status_code in (401, 403):
        raise AwayError(message("{server} wants a password. Use a server that needs none.", server=host), lasting=True)
    if answer.status_code == 429:
        raise AwayError(message("{server} takes no more messages for now.", server=host), lasting=True)
    if not answer.is_success:
        raise AwayError(message("{server} does not answer as an ntfy server does.", server=host))
