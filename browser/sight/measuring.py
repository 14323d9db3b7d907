"""Judges every word on the screen by painting the screen with it and without it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import compress

from PIL import Image, ImageChops
from playwright.async_api import Error

from browser.driver.frames import Frame, Script, ScriptError
from browser.sight.camera import Blank, Camera, decoded
from browser.sight.ink import Inks, letters_box, plain_paper, stands_out, surround
from browser.sight.survey import Item, Key, Survey, Word
from policies.geometry import Box
from policies.visibility import COVERED, DISGUISED, HIDDEN_BELOW_PIXELS, Judgement, is_disguised, judge

UPPERMOST = Script(__file__, "uppermost.js")
LAYERS = 4
CELL = 64
LARGE_LETTER = 32 * 48
CLIPPED = Judgement("hidden", "clipped")
UNMEASURED = Judgement("hidden", "it could not be measured")

Verdicts = list[Judgement | None]
"""One for each word of an item. None for a word that is not on screen."""
Judged = Mapping[Key, tuple[tuple[Word, ...], Verdicts]]


@dataclass(frozen=True)
class Inked:
    """The verdicts that ink gave on one screen."""

    png: bytes
    screen: Image.Image
    verdicts: dict[Key, Verdicts]
    places: dict[Key, tuple[object, ...]]
    """Of the texts whose every word left ink. One that left none may have met a slow repaint."""

    async def standing(self, shown: list[Item], png: bytes, screen: Awaitable[Image.Image]) -> dict[Key, Verdicts]:
        """A verdict stands while its text is in the same place, with the very same pixels in and around it."""
        same = [item for item in shown if self.places.get(item.key) == _place(item)]
        if same and png != self.png:
            changes = ImageChops.difference(self.screen, await screen)
            left, top, right, bottom = changes.getbbox() or (0, 0, 0, 0)
            changed = Box(left, top, right - left, bottom - top).grown(1)
            around = ((item, surround(item).within(changed)) for item in same)
            same = [item for item, box in around if not (box.area and changes.crop(box.corners).getbbox())]
        return {item.key: self.verdicts[item.key] for item in same}


@dataclass
class Measurement:
    survey: Survey
    inked: Inked
    verdicts: dict[Key, Verdicts]
    unsure: list[Box]
    """Where text changed while it was measured, or could not be blanked."""

    @property
    def screen(self) -> Image.Image:
        """Painted without the texts that styles alone rule out."""
        return self.inked.screen

    @property
    def judged(self) -> "Judged":
        return {
            item.key: (item.words, self.verdicts[item.key]) for item in self.survey.items if self.verdicts.get(item.key)
        }

    @property
    def seen(self) -> list[Box]:
        return [
            word.box
            for item in self.survey.items
            for word, verdict in zip(item.words, self.verdicts.get(item.key, ()), strict=False)
            if verdict and verdict.verdict != "hidden" and _is_snug(item, word)
        ]


def likely_seen(found: Survey) -> list[Box]:
    """What `Measurement.seen` will be, unless the pixels show a word to be hidden."""
    return [word.box for item in found.items for word in item.words if word.place == "here" and _is_snug(item, word)]


def _is_snug(item: Item, word: Word) -> bool:
    """Whether it leaves no room for other words among its letters."""
    return item.part == "text" and word.box.area <= len(word.text) * LARGE_LETTER


def ruled_out(items: Iterable[Item]) -> Iterator[Blank]:
    """What is on screen, and needs no pixels to be found hidden or secret."""
    for item in items:
        if item.near and item.part != "label":
            if item.hidden or item.type.size < HIDDEN_BELOW_PIXELS:
                yield item, None
            else:
                yield from ((item, word) for word in item.words if word.place == "clipped")


async def measure(
    camera: Camera,
    frames: list[Frame],
    found: Survey,
    last: Inked | None,
    meanwhile: Callable[[Awaitable[Image.Image]], None] | None = None,
) -> Measurement:
    """`last` must be of a screen that held still while it was measured.

    `meanwhile` is given the first shot during each of the later ones.
    """
    always = list(ruled_out(found.items))
    shown = [item for item in found.items if item.words and item.part != "label"]
    png = await camera.shoot(frames[0], always)
    decoding = decoded(png)
    verdicts = await last.standing(shown, png, decoding) if last else {}
    layers = _layers([item for item in shown if item.key not in verdicts and item.type.size >= HIDDEN_BELOW_PIXELS])
    waiting = partial(meanwhile, decoding) if meanwhile else None
    papers = [
        decoded(await camera.shoot(frames[0], [*always, *((item, None) for item in layer)], waiting))
        for layer in layers
    ]
    camera.survey_again(frames)
    screen = await decoding
    verdicts |= {item.key: _without_ink(item) for item in shown if item.key not in verdicts}
    for layer, paper in zip(layers, papers, strict=True):
        await _judge_by_ink(verdicts, layer, Inks(screen, await paper, layer))
    places = {item.key: _place(item) for item in shown if _left_ink(item, verdicts[item.key])}
    done = Measurement(found, Inked(png, screen, verdicts, places), dict(verdicts), list(found.unread))
    _judge_labels(done)
    await _find_disguised(done, shown)
    return done


def _without_ink(item: Item) -> Verdicts:
    tiny = judge(item.type, None) if item.type.size < HIDDEN_BELOW_PIXELS else None
    by_place = {"here": tiny or UNMEASURED, "away": tiny, "clipped": CLIPPED}
    return [by_place[word.place] for word in item.words]


async def _judge_by_ink(verdicts: dict[Key, Verdicts], layer: list[Item], inks: Inks) -> None:
    for item in layer:
        for index, word in enumerate(item.words):
            if word.place == "here":
                verdicts[item.key][index] = inks.judge(item, word)
    await _doubt_the_moving(verdicts, inks.amid_movement())


def _place(item: Item) -> tuple[object, ...]:
    return item.frame.loader, item.box, item.type, item.words


def _left_ink(item: Item, verdicts: Verdicts) -> bool:
    here = (verdict for word, verdict in zip(item.words, verdicts, strict=True) if word.place == "here")
    return all(verdict and verdict.verdict != "hidden" for verdict in here)


async def recheck(camera: Camera, frames: list[Frame], done: Measurement) -> bool:
    """Withholds whatever is no longer as it was when measured. True if nothing had changed."""
    before = {item.key: item for item in done.survey.items if item.near and item.part != "label"}
    after = {item.key: item for item in (await camera.survey_again(frames)).items if item.near and item.part != "label"}
    steady = True
    for key in before.keys() | after.keys():
        versions = [item for item in (before.get(key), after.get(key)) if item and not item.hidden]
        same = len(versions) == 2 and versions[0].text == versions[1].text and _alike(*versions)
        if versions and (not same or key[0] in camera.defied):
            steady = False
            done.unsure += [word.box for item in versions for word in item.words if word.place == "here"]
            done.verdicts[key] = [verdict and UNMEASURED for verdict in done.verdicts.get(key, ())]
    return steady


def _alike(one: Item, other: Item) -> bool:
    """A drifting line, or a colour fading under the pointer, is the same text. One that shrank is not."""
    moved = max(abs(a - b) for a, b in zip(one.box, other.box, strict=True))
    return moved <= one.type.size / 2 and abs(one.type.size - other.type.size) < 1


def _layers(items: list[Item]) -> list[list[Item]]:
    """Texts that overlap are blanked in turn, or one's ink would pass for the other's."""
    layers: list[tuple[list[Item], dict[tuple[int, int], list[Box]]]] = []
    for item in items:
        boxes = [letters_box(item, word).grown(-1) for word in item.words if word.place == "here"]
        placed = [(cell, box) for box in boxes for cell in _cells(box)]
        if not boxes:
            continue
        free = (layer for layer in layers if not any(box.within(o).area for c, box in placed for o in layer[1][c]))
        if (layer := next(free, None)) is None:
            if len(layers) == LAYERS:
                continue
            layers.append(([], defaultdict(list)))
            layer = layers[-1]
        layer[0].append(item)
        for cell, box in placed:
            layer[1][cell].append(box)
    return [members for members, _ in layers]


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (side // CELL for side in box.corners)
    return ((across, down) for across in range(left, right + 1) for down in range(top, bottom + 1))


async def _doubt_the_moving(verdicts: dict[Key, Verdicts], items: list[Item]) -> None:
    """Over a video, any two screenshots differ. There, a text must also be what a pointer would land on."""
    for item in items:
        points = [(item.node, *item.frame.from_page(word.box.centre)) for word in item.words if word.place == "here"]
        if not any(await item.frame.run(UPPERMOST, points)):
            verdicts[item.key] = [verdict and COVERED for verdict in verdicts[item.key]]


async def _find_disguised(done: Measurement, shown: list[Item]) -> None:
    """Tells text that was made invisible from text that something covers, such as a dialog."""
    suspects: dict[Frame, list[Item]] = defaultdict(list)
    for item in shown:
        if _may_be_disguised(done, item):
            suspects[item.frame].append(item)
    for frame, items in suspects.items():
        firsts = (next(word for word in item.words if word.place == "here") for item in items)
        points = [(item.node, *frame.from_page(word.box.centre)) for item, word in zip(items, firsts, strict=True)]
        with suppress(Error, ScriptError, TimeoutError):
            for item in compress(items, await asyncio.wait_for(frame.run(UPPERMOST, points), 2)):
                done.verdicts[item.key] = [verdict and DISGUISED for verdict in done.verdicts[item.key]]


def _may_be_disguised(done: Measurement, item: Item) -> bool:
    here = [word for word in item.words if word.place == "here"]
    unseen = all(verdict.verdict == "hidden" for verdict in done.verdicts[item.key] if verdict)
    if item.part != "text" or not here or not unseen:
        return False
    # White words wait for a photograph that has not loaded, and transparent ones make a scan selectable.
    if any(picture.holds(here[0].box.centre) for picture in done.survey.pictures):
        return False
    paper = plain_paper(done.screen, letters_box(item, here[0]))
    return paper is not None and is_disguised(item.type, paper)


def _judge_labels(done: Measurement) -> None:
    """An aria-label, alt or title stands in only for something that can be seen and has no words of its own."""
    labels = [item for item in done.survey.items if item.part == "label" and item.words]
    seen = [
        word.box.centre
        for item in (done.survey.items if labels else ())
        if item.part == "text"
        for word, verdict in zip(item.words, done.verdicts.get(item.key, ()), strict=False)
        if verdict and verdict.verdict != "hidden" and sum(map(str.isalnum, word.text)) > 1
    ]
    for item in labels:
        [word] = item.words
        if word.place == "away":
            verdict = None
        elif word.place == "clipped" or not stands_out(done.screen, word.box):
            verdict = Judgement("hidden", "the name of something that cannot be seen")
        elif any(map(word.box.holds, seen)):
            verdict = Judgement("hidden", "a name beside visible words")
        else:
            verdict = Judgement("faint", "the unseen name of something visible")
        done.verdicts[item.key] = [verdict]
