"""Where a tab's texts and pictures lie, as its frames report it."""

import asyncio
import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from playwright.async_api import Error

from browser.driver.frames import Frame, Script, ScriptError
from browser.sight.reading import Part
from policies.geometry import VIEWPORT, Box
from policies.visibility import Colour, Type

WALK = Script(__file__, "walk.js", uses="layout.js")
MOST_CHARACTERS = 300_000
MOST_FRAMES = 30
SECONDS = 3

Scope = Literal["look", "skipped", "screen", "page"]
"""See walk.js. A page's items have no words."""
Key = tuple[str, int, Part, int]


class Word(NamedTuple):
    text: str
    """With the spaces around it."""
    start: int
    end: int
    place: Literal["here", "away", "clipped"]
    """On screen, within reach of scrolling, or cut off for good."""
    box: Box


class Item(NamedTuple):
    """A text node, or up to a thousand characters of a long one; or a value, a label or generated content."""

    frame: Frame
    node: int
    part: Part
    start: int
    text: str
    box: Box
    hidden: str
    """Why styles alone rule it out."""
    near: bool
    """Its box touches the screen."""
    type: Type
    words: tuple[Word, ...] = ()
    gap: str = " "
    heading: bool = False
    secret: bool = False
    answer: bool = False
    """It is what a field holds."""
    select: int | None = None
    """For an option of a closed list: the list."""
    paper: Colour | None = None

    @property
    def key(self) -> Key:
        return self.frame.id, self.node, self.part, self.start

    @property
    def looks(self) -> tuple[object, ...]:
        """While this stays the same, an earlier verdict on it still stands."""
        return self.text, self.type, round(self.box.width), round(self.box.height)


@dataclass
class Survey:
    items: list[Item] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)
    fields: list[Box] = field(default_factory=list)
    unread: list[Box] = field(default_factory=list)
    """Frames that could not be read."""
    cut: bool = False
    skipped: bool = False
    """Parts that lay far from the screen before, and have not moved, were left out."""


async def survey(frames: list[Frame], scope: Scope) -> Survey:
    main, *inner = frames
    wanted = [frame for frame in inner if scope == "page" or window_of(frame).area]
    found = Survey(cut=len(wanted) > MOST_FRAMES, unread=[window_of(frame) for frame in wanted[MOST_FRAMES:]])
    wanted = wanted[:MOST_FRAMES]
    answers = await asyncio.gather(_walk(main, scope), *(_walk_inside(frame, scope) for frame in wanted))
    for frame, answer in zip((main, *wanted), answers, strict=True):
        if answer is None:
            found.unread.append(window_of(frame))
            continue
        part = _parsed(frame, answer)
        found.items += part.items
        found.pictures += part.pictures
        found.fields += part.fields
        found.cut |= part.cut
        found.skipped |= part.skipped
    return found


def window_of(frame: Frame) -> Box:
    """The part of the screen that the frame may paint."""
    return frame.box.within(window_of(frame.parent)) if frame.parent else VIEWPORT


async def _walk(frame: Frame, scope: Scope) -> str:
    return str(await frame.run(WALK, scope, MOST_CHARACTERS, SECONDS))


async def _walk_inside(frame: Frame, scope: Scope) -> str | None:
    try:
        return await asyncio.wait_for(_walk(frame, scope), SECONDS + 1)
    except (Error, ScriptError, TimeoutError):
        return None


@lru_cache(maxsize=4)
def _parsed(frame: Frame, answer: str) -> Survey:
    """A frame that holds still gives the same answer after its screenshots as before them."""
    facts, window = json.loads(answer), window_of(frame)
    return Survey(
        items=[_item(frame, window, item) for item in facts["items"]],
        pictures=[frame.to_page(Box(*box)).within(window) for box in facts["pictures"]],
        fields=[frame.to_page(Box(*box)) for box in facts["fields"]],
        cut=facts["cut"],
        skipped=facts["skipped"],
    )


def _item(frame: Frame, window: Box, facts: dict[str, Any]) -> Item:
    size, weight, colour, alpha, opacity = facts.pop("type", (0, 400, None, 1, 1))
    facts["type"] = Type((size or 0) * frame.scale, weight or 400, colour and tuple(colour), alpha, opacity)
    facts["box"] = frame.to_page(Box(*facts["box"]))
    facts["words"] = tuple(_word(frame, window, *word) for word in facts.get("words", ()))
    if not frame.box.area:
        facts["hidden"] = "not displayed"
    return Item(frame, **facts)


def _word(frame: Frame, window: Box, text: str, start: int, end: int, place: Any, *sides: float) -> Word:
    box = frame.to_page(Box(*sides))
    if frame.parent and place == "here" and box.within(window).area < 0.6 * box.area:
        place = "away"
    return Word(text, start, end, place, box)
