"""How long a request is worth waiting for, and which ones are only a page's background chatter."""

import math
import re
from collections import Counter
from dataclasses import dataclass

SUBMIT = 20.0
DATA = 5.0
ASSET = 3.0
BODY = 1.0
"""After the headers. A stream, or a body that the page never reads, does not end."""
AT_ONCE = 0.15
SOON = 2.0
POLLS = 3

DATA_KINDS = frozenset({"fetch", "xhr"})
ASSET_KINDS = frozenset({"document", "script", "stylesheet", "font", "image"})


@dataclass(frozen=True)
class Sent:
    kind: str
    method: str
    url: str
    body: bytes = b""

    @property
    def shape(self) -> int:
        """The same for each round of a poll, whose counters and time stamps differ."""
        return hash((self.method, re.sub(r"\d+", "", self.url), re.sub(rb"\d+", b"", self.body[:2000])))


class RequestWaits:
    def __init__(self) -> None:
        self._acted = -math.inf
        self._repeats: Counter[int] = Counter()
        self._polls: set[int] = set()
        self._endless: set[int] = set()

    def acted(self, now: float) -> None:
        self._acted = now
        self._repeats.clear()

    def outlasted(self, sent: Sent) -> None:
        self._endless.add(sent.shape)

    def seconds_for(self, sent: Sent, now: float) -> float:
        if sent.kind not in DATA_KINDS:
            return ASSET if sent.kind in ASSET_KINDS else 0
        shape, since = sent.shape, now - self._acted
        self._repeats[shape] += 1
        if self._repeats[shape] >= POLLS:
            self._polls.add(shape)
        # A button may send the very request that the page also polls with.
        if shape in self._endless or (shape in self._polls and since > AT_ONCE):
            return 0
        return SUBMIT if sent.method != "GET" and since <= SOON else DATA
