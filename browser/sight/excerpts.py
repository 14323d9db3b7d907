"""Reads the page's own excerpt about a control."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from playwright.async_api import Error

from browser.driver.frames import Element, Script, ScriptError
from browser.sight.reading import Reading, Text, join
from policies.amounts import amounts_in
from policies.bill import repeats
from policies.comparison import CLOCK
from policies.excerpt import FURTHEST, Excerpt, Line, Rings, excerpt_of
from policies.risk.labels import meanings_of
from policies.words.vocabulary import says

EXCERPTS = Script(__file__, "excerpts.js", uses="layout.js")
LONGEST_ACTION = 2


class Placed(NamedTuple):
    text: Text
    ring: int
    marks: list[str]
    moves: bool


async def read_excerpt(reading: Reading, control: Element | None, label: str, opener: Excerpt | None = None) -> Excerpt:
    """`opener` is the excerpt of the press before, which a dialog that only asks is about."""
    placed: list[Placed] = []
    answer: dict[str, Any] = {"rings": {}, "asks": False}
    for frame, group in groupby(reading.written, lambda text: text.frame):
        texts = list(group)
        own = control is not None and frame.id == control.frame.id
        # Another frame that has gone takes only its own words with it.
        with suppress(*(() if own else (Error, ScriptError))):
            found = json.loads(
                await frame.run(EXCERPTS, control.node if control and own else None, [t.node for t in texts])
            )
            answer = found if own else answer
            placed += _placed(texts, found["placed"], own)
    rings = Rings(**answer["rings"])
    excerpt = excerpt_of(list(_lines(placed, rings)), rings, label)
    excerpt = replace(excerpt, label_moves=any(each.moves and "own" in each.marks for each in placed))
    return excerpt.opened_by(opener) if opener and answer["asks"] and excerpt.sort == "dialog" else excerpt


def _placed(texts: list[Text], places: list[Any], own: bool) -> Iterator[Placed]:
    ring, marks = FURTHEST, list[str]()
    for text, place in zip(texts, places, strict=True):
        # A text that has been replaced since it was read is one that moves, and stood by the one before it.
        ring, marks, moves = place or (ring, marks, True)
        yield Placed(text, ring if own else FURTHEST, marks, moves)


def _lines(placed: list[Placed], rings: Rings) -> Iterator[Line]:
    """Two boxes side by side share a line on the screen, and here they do not."""
    edges = [ring for ring in (rings.dialog, rings.row, rings.entry, rings.card) if ring is not None]
    rows: list[list[Placed]] = []
    side = None
    for each in placed:
        before, side = side, ([each.ring <= edge for edge in edges], "aside" in each.marks)
        if each.text.gap == "\n" or side != before:
            rows.append([])
        rows[-1].append(each)
    for row in rows:
        if kept := [each for each in row if _is_content(each, row)]:
            # A countdown beside a heading is missed by some readings, and must not change which lines are quoted.
            words = [each for each in kept if not CLOCK.fullmatch(each.text.text.strip())] or kept
            heading, ring = all(each.text.heading for each in words), max(each.ring for each in kept)
            steady = (
                _joined(row, [each for each in kept if not each.moves]) if any(each.moves for each in kept) else None
            )
            yield Line(_joined(row, kept), heading, ring, "aside" in kept[0].marks, steady)


def _is_content(each: Placed, row: list[Placed]) -> bool:
    """Answers are listed by themselves, so one counts here only when it adds to the bill."""
    words = each.text.text
    if each.text.verdict == "hidden" or {"menu", "control"} & set(each.marks):
        return False
    if "chosen" in each.marks:
        chosen = join(other.text for other in row if "chosen" in other.marks)
        return bool(amounts_in(chosen)) or repeats(chosen) or says(chosen, "total")
    if "link" in each.marks and not (each.text.heading and len(row) == 1):
        whole = join(other.text for other in row if "link" in other.marks)
        to_a_basket = amounts_in(whole) and says(whole, "basket", "total")
        return not (
            to_a_basket or (len(words.split()) <= LONGEST_ACTION and meanings_of(words) and not says(words, "book"))
        )
    return True


def _joined(row: list[Placed], kept: list[Placed]) -> str:
    """What is left out still parts its neighbours."""
    ids = set(map(id, kept))
    return join(each.text if id(each) in ids else replace(each.text, verdict="hidden") for each in row)
