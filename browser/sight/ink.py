"""Compares a screenshot with the same screen less some of its text. What differs is that text's ink."""

from dataclasses import replace
from functools import reduce
from typing import cast

from PIL import Image, ImageChops, ImageDraw

from browser.sight.survey import Item, Word
from policies.geometry import VIEWPORT, Box
from policies.invisible import bare
from policies.visibility import Colour, Ink, Judgement, judge

NOISE = 10
PLAIN = 24
SMALL_LETTERS = 0.45
"""Their height, as a share of the font's size."""


def letters_box(item: Item, word: Word) -> Box:
    """Without the line's empty top and bottom, where the neighbouring lines' ink may fall."""
    x, y, width, height = word.box
    spare = height - item.type.size
    if item.part != "text" or not 0 < spare < item.type.size or not _has_letters(word):
        return word.box.within(VIEWPORT)
    return Box(x, y + spare * 0.65, width, item.type.size * 0.95).within(VIEWPORT)


def surround(item: Item) -> Box:
    """The pixels that a verdict on it depends on."""
    return item.box.grown(6 + item.type.size / 3).within(VIEWPORT)


class Inks:
    """`paper` is the screen without these `items`. Only the part in which they lie is compared."""

    def __init__(self, painted: Image.Image, paper: Image.Image, items: list[Item]) -> None:
        self._painted, self._paper, self._items = painted, paper, items
        self._part = part = reduce(Box.around, map(surround, items)).corners
        self._difference = difference = ImageChops.difference(painted.crop(part), paper.crop(part)).convert("L")
        self._marks = difference.point(lambda value: 255 * (value >= NOISE))
        across, down = (
            ImageChops.difference(difference, ImageChops.offset(difference, *by)) for by in ((1, 0), (0, 1))
        )
        self._steps = ImageChops.lighter(across, down)

    def judge(self, item: Item, word: Word) -> Judgement:
        size = item.type.size
        letters = sum(map(str.isalnum, bare(word.text)))
        if item.part == "text" and letters > 3:
            # Styles can misstate a size in more ways than can be listed, but the word's own box cannot.
            short, long = sorted(word.box[2:])
            size = min(size, short * 1.05, long / letters * 5)
        return judge(item.type if size == item.type.size else replace(item.type, size=size), self._ink(item, word))

    def amid_movement(self) -> list[Item]:
        """The items beside which the two screenshots differ too."""
        elsewhere = self._marks.copy()
        eraser = ImageDraw.Draw(elsewhere)
        for item in self._items:
            eraser.rectangle(self._in_part(item.box.grown(2 + item.type.size / 3)), fill=0)
        if elsewhere.getbbox() is None:
            return []
        return [item for item in self._items if elsewhere.crop(self._in_part(surround(item))).getbbox()]

    def _in_part(self, box: Box) -> tuple[int, int, int, int]:
        (left, top, right, bottom), (x, y, *_) = box.corners, self._part
        return left - x, top - y, right - x, bottom - y

    def _ink(self, item: Item, word: Word) -> Ink | None:
        letters = letters_box(item, word)
        (left, top, right, bottom), corners = letters.corners, self._in_part(letters)
        levels = self._difference.crop(corners).tobytes()
        if not (strongest := max(levels, default=0)):
            return None
        down, across = divmod(levels.index(strongest), right - left)
        colour, paper = (cast(Colour, i.getpixel((left + across, top + down))) for i in (self._painted, self._paper))
        marked = self._marks.crop(corners).getbbox()
        if marked is None or not _has_letters(word):
            return Ink(colour, paper)
        width, height = marked[2] - marked[0], marked[3] - marked[1]
        count = len(bare(word.text).strip())
        # A value or generated text is known only by the box around it.
        expected = right - left if item.part == "text" else min(right - left, count * item.type.size * 0.3) * 0.6
        sharpest = cast(int, self._steps.crop(corners).getextrema()[1])
        rows = height / min(item.type.size * SMALL_LETTERS, bottom - top)
        return Ink(colour, paper, width / expected if count > 2 else 1, rows, sharpest / strongest)


def _has_letters(word: Word) -> bool:
    return any(map(str.isalnum, word.text))


def stands_out(painted: Image.Image, box: Box) -> bool:
    """Whether anything at all can be seen there."""
    if min(box.width, box.height) < 8:
        return False
    low, high = cast(tuple[int, int], painted.crop(box.grown(1).within(VIEWPORT).corners).convert("L").getextrema())
    return high - low >= PLAIN


def plain_paper(painted: Image.Image, box: Box) -> Colour | None:
    """The one colour that is there, if it is all nearly the same."""
    patch = painted.crop(box.corners)
    if not patch.width * patch.height:
        return None
    bands = cast(tuple[tuple[int, int], ...], patch.getextrema())
    return cast(Colour, patch.getpixel((0, 0))) if all(high - low < PLAIN for low, high in bands) else None
