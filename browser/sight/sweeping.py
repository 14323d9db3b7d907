"""Judges the text beyond the screen by scrolling to it, as a person would, and then scrolling back."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from playwright.async_api import Error

from browser.driver.frames import Frame, Script, ScriptError
from browser.sight.measuring import Measurement, Verdicts
from browser.sight.survey import Item, Key, Word
from policies.geometry import Box
from policies.visibility import DISGUISED, RANK, Judgement

REVEAL = Script(__file__, "reveal.js", uses="layout.js")
ARRIVE = Script(__file__, "arrive.js")
MIDDLE = (150, 560)
"""Sticky headers and banners seldom reach these rows. A word that is hidden outside them gets another chance."""

Known = dict[Key, tuple[tuple[object, ...], tuple[Word, ...], Verdicts]]
"""For each item: how it looked, its words, and the best verdict on each."""


def stands(item: Item, known: Known) -> bool:
    """Whether all of it was seen before, looking as it does now."""
    looks, _, verdicts = known.get(item.key, ((), (), []))
    return looks == item.looks and all(verdict and verdict.verdict != "hidden" for verdict in verdicts)


def _worth(judgement: Judgement | None) -> tuple[int, bool]:
    """A disguise shows only while the word is on screen, and must outlast the scrolling."""
    return RANK[judgement.verdict] if judgement else -1, judgement == DISGUISED


async def arrive(frame: Frame) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(frame.run(ARRIVE), 1)


class Sweep:
    def __init__(self, items: list[Item], known: Known) -> None:
        self._items = [item for item in items if not item.hidden and item.select is None]
        self._settled: set[tuple[Key, int]] = set()
        self._tries: dict[Key, int] = {}
        self._scrolled: dict[str, Frame] = {}
        self.found: Known = {item.key: known[item.key] for item in self._items if not item.near and stands(item, known)}

    async def run(self, measure: Callable[[], Awaitable[Measurement]], seconds: float, within: Box | None) -> bool:
        """False if time ran out first."""
        deadline = time.monotonic() + seconds
        self._note(await measure())
        try:
            for item in self._items:
                if within and not within.grown(40).within(item.box).area:
                    continue
                while (offset := self._wanted(item)) is not None:
                    if time.monotonic() > deadline:
                        return False
                    if await self._reveal(item, offset):
                        self._note(await measure())
            return True
        finally:
            if not (task := asyncio.current_task()) or not task.cancelling():
                await self._scroll_back()

    def _wanted(self, item: Item) -> int | None:
        """Where the item's first word is that still needs a look. Each place is tried once."""
        _, words, verdicts = self.found.get(item.key, ((), (), []))
        doubtful = (
            word.start
            for word, verdict in zip(words, verdicts, strict=True)
            if verdict is None or (verdict.verdict == "hidden" and (item.key, word.start) not in self._settled)
        )
        tried = self._tries.get(item.key, -1)
        offset = next((start for start in (doubtful if words else [item.start]) if start > tried), None)
        if offset is not None:
            self._tries[item.key] = offset
        return offset

    def _note(self, done: Measurement) -> None:
        for item in done.survey.items:
            if len(verdicts := done.verdicts.get(item.key, [])) != len(item.words) or not verdicts:
                continue
            looks, _, earlier = self.found.get(item.key, ((None,), (), []))
            if looks[0] == item.text and len(earlier) == len(verdicts):
                pairs = zip(verdicts, earlier, strict=True)
                verdicts = [max(pair, key=_worth) for pair in pairs]
            self.found[item.key] = item.looks, item.words, verdicts
            for word in item.words:
                if word.place == "clipped" or item.part == "label" or MIDDLE[0] <= word.box.y <= MIDDLE[1]:
                    self._settled.add((item.key, word.start))

    async def _reveal(self, item: Item, offset: int) -> bool:
        """Whether anything moved."""
        frame, node, inner, moved = item.frame, item.node, None, False
        with suppress(Error, ScriptError):
            while answer := await frame.run(REVEAL, node, offset, inner):
                if answer[1]:
                    moved, self._scrolled[frame.id] = True, frame
                outer, owner = frame.parent, frame.owner
                if outer is None or owner is None:
                    break
                inner = [side * frame.scale / outer.scale for side in answer[0]]
                frame, node = outer, (await outer.adopt(owner)).node
            if moved:
                await arrive(item.frame)
        return moved

    async def _scroll_back(self) -> None:
        for frame in self._scrolled.values():
            with suppress(Error, ScriptError):
                await frame.run(REVEAL, None, 0, None)
