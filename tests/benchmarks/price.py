"""What a run's real requests would cost under the documented cache rules. Tokens are estimated, never counted."""

import hashlib
import json
from collections.abc import Iterator
from typing import NamedTuple

from policies.budget import Tokens, price
from policies.geometry import HEIGHT, WIDTH
from tests.support.claude import Asked
from tests.support.claude.transcript import blocks_of, flattened, pictures_of, words_of

TOOLSET = 6600
PICTURE = -(-WIDTH // 28) * -(-HEIGHT // 28)
REPLY = 150
"""Assumed for each reply, its thinking included. It is paid for as output, and then read again as input."""
CHARACTERS_A_TOKEN = 4
LOOK_BACK = 20


class Call(NamedTuple):
    role: str
    model: str
    bytes: int
    tokens: Tokens


class Prefix(NamedTuple):
    digest: bytes
    tokens: float
    marked: bool


class Ledger:
    """Every call is taken to come within the cache's five minutes of the one before."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self._cached: set[bytes] = set()

    @property
    def turns(self) -> list[Call]:
        return [call for call in self.calls if call.role == "driver"]

    def add(self, asked: Asked) -> None:
        prefixes = list(_prefixes(asked))
        marks = [place for place, prefix in enumerate(prefixes) if prefix.marked]
        reach = (prefix for mark in marks for prefix in prefixes[max(mark + 1 - LOOK_BACK, 0) : mark + 1])
        read = max((prefix.tokens for prefix in reach if prefix.digest in self._cached), default=0)
        kept = prefixes[marks[-1]].tokens if marks else 0
        self._cached |= {prefixes[mark].digest for mark in marks}
        tokens = Tokens(prefixes[-1].tokens - kept, REPLY, read, kept - read)
        self.calls.append(Call(asked.role, asked.body["model"], int(asked.headers["content-length"]), tokens))

    def usd(self, steps: int) -> float:
        """The plan, so many steps, the closing reply and the check."""
        calls = self.turns[: steps + 1] + [call for call in self.calls if call.role != "driver"]
        return sum(price(call.model, call.tokens) for call in calls)


def _prefixes(asked: Asked) -> Iterator[Prefix]:
    digest, tokens = hashlib.sha256(), 0.0
    for block, size in _parts(asked):
        digest.update(json.dumps({key: block[key] for key in block if key != "cache_control"}).encode())
        tokens += size
        yield Prefix(digest.digest(), tokens, "cache_control" in block)


def _parts(asked: Asked) -> Iterator[tuple[dict, float]]:
    for tool in asked.body.get("tools", []):
        yield tool, len(json.dumps(tool)) / CHARACTERS_A_TOKEN if "name" in tool else TOOLSET
    for message in ({"role": "system", "content": asked.body.get("system")}, *asked.messages):
        blocks = blocks_of(message["content"])
        for block in blocks:
            inner = list(flattened([block]))
            size = len(words_of(inner)) / CHARACTERS_A_TOKEN + PICTURE * len(pictures_of(inner))
            yield block, REPLY / len(blocks) if message["role"] == "assistant" else size
