"""Who or what a row is about, as digests by which the row is still known after it has been corrected."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence

from browser.routines.routine import Input
from browser.routines.values import EMAIL
from policies.words.vocabulary import fold

NAME = re.compile(
    r"\b(?:\w*names?|\w*nome|cognome|nombres?|apellidos?|apelido|nom|prenom|\w*naam|title|titulo|titre)\b"
)
CODE = re.compile(r"\b(?:id|no|nr|num\w*|\w*nummer|ref\w*|sku|isbn|passport|passaporte|invoice|serial|plate)\b")
LONG_NUMBER = re.compile(r"\D*(?:\d\D*){9,}")
SHORTEST_CODE, SHORTEST_MISSPELT, LONGEST_MISSPELT = 3, 5, 60


class Traits:
    def __init__(self, inputs: Sequence[Input]) -> None:
        """`inputs` are those that have a column. Where none is called a name, the first text is taken for one."""
        self._inputs = [given.name for given in inputs]
        texts = [given.name for given in inputs if given.kind == "text"]
        self._free = [given.name for given in inputs if given.kind in ("text", "email", "number")]
        self._codes = {name for name in self._free if CODE.search(_folded(name))}
        self._names = [name for name in texts if NAME.search(_folded(name))] or texts[:1]

    def of(self, values: Mapping[str, str]) -> dict[str, str]:
        """Each digest, with the value that it stands for."""
        found = {
            _digest("code", _folded(values[name]).replace(" ", "")): values[name]
            for name in self._free
            if self._is_a_code(name, values[name])
        }
        if name := " ".join(values[each] for each in self._names).strip():
            found[_digest("name", *sorted(_folded(name).split()))] = name
            rest = _digest(*(_folded(values[each]) for each in self._inputs if each not in self._names))
            found |= {_digest("spelling", spelling, rest): name for spelling in _spellings(name)}
        return found

    def _is_a_code(self, name: str, value: str) -> bool:
        labelled = name in self._codes and len(value) >= SHORTEST_CODE
        return bool(labelled or EMAIL.fullmatch(value) or LONG_NUMBER.fullmatch(value))


def _spellings(name: str) -> Iterator[str]:
    """Two names share one of these if they differ by one slip of the hand, or only in their accented letters."""
    letters = _folded(name)
    if SHORTEST_MISSPELT <= len(letters) <= LONGEST_MISSPELT and not re.search(r"\d", letters):
        yield letters
        yield from (letters[:place] + letters[place + 1 :] for place in range(len(letters)))
        if re.search(r"[a-z]{2}", plain := re.sub(r"[^ -~]", "?", name).lower()):
            yield plain


def _folded(text: str) -> str:
    return fold(text.casefold()) or text


def _digest(*parts: str) -> str:
    return hashlib.sha256("\x1f".join(parts).encode(errors="replace")).hexdigest()[:14]
