"""Remembers requests, and knows one again when it differs only in counters, times and what was typed."""

import re
from collections import deque
from collections.abc import Collection

from policies.risk.request_body import Request, bare
from policies.risk.request_names import listed

MOST_ENDPOINTS, MOST_BODIES = 500, 8
RANDOM = re.compile(r"(?=[\w-]*\d)[\w-]{12,}|\d+")


class Repeats:
    def __init__(self) -> None:
        self._seen: dict[str, deque[dict[str, str]]] = {}

    def add(self, request: Request) -> None:
        if len(self._seen) >= MOST_ENDPOINTS and _place(request) not in self._seen:
            del self._seen[next(iter(self._seen))]
        bodies = self._seen.setdefault(_place(request), deque(maxlen=MOST_BODIES))
        if (fields := dict(request.fields)) not in bodies:
            bodies.append(fields)

    def holds(self, request: Request, typed: Collection[str] = ()) -> bool:
        if (bodies := self._seen.get(_place(request))) is None:
            return False
        fields = dict(request.fields)
        return any(all(_same(key, old.get(key), fields.get(key), typed) for key in old | fields) for old in bodies)


def _place(request: Request) -> str:
    """With the ids, since slot 41 is not slot 42."""
    return f"{request.endpoint} {request.path}"


def _same(key: str, old: str | None, new: str | None, typed: Collection[str]) -> bool:
    if old == new or bare(key) in listed("volatile_keys"):
        return True
    if new and any(
        text == new or (len(new) > 1 and text.startswith(new)) or (len(text) > 2 and text in new) for text in typed
    ):
        return True
    # A state or an id is no counter, and neither is a flag that goes from 0 to 1.
    if old is None or new is None or old == "0" or bare(key) in listed("state_keys") or re.search(r"(^|_)id$|Id$", key):
        return False
    return RANDOM.sub("#", old) == RANDOM.sub("#", new)
