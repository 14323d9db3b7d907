"""Finds rows of pale, letter-like marks that are no word that was judged, such as the shadow of a far text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from policies.geometry import HEIGHT, VIEWPORT, WIDTH, Box

CELL = 16
BAND = 80
"""The screen is searched in bands this high, since most stay the same from one look to the next."""
TRACE = 20
"""The most by which a mark differs from its paper. Free seats and empty boxes have outlines only a little stronger."""
FEWEST_BENDS = 4
"""In a cell. The corner of a button has fewer."""
ROW = re.compile(rb"[^\0](?:\0?[^\0]){3,}")
"""Four marked cells or more in a line."""


def stray_marks(screen: Image.Image, known: Iterable[Box]) -> list[Box]:
    bends = Image.new("L", screen.size)
    for top in range(0, HEIGHT, BAND):
        bends.paste(_bends(screen.crop((0, top, WIDTH, top + BAND)).tobytes()), (0, top))
    eraser = ImageDraw.Draw(bends)
    for box in known:
        eraser.rectangle(box.grown(1).corners, fill=0)
    cells = bends.reduce(CELL).point(lambda bends: bends >= FEWEST_BENDS)
    across = (Box(start, line, length, 1) for line, start, length in _rows(cells))
    down = (Box(line, start, 1, length) for line, start, length in _rows(cells.transpose(Image.Transpose.TRANSPOSE)))
    return [Box(*(CELL * side for side in box)).within(VIEWPORT) for box in _joined((*across, *down))]


@lru_cache(maxsize=2 * HEIGHT // BAND)
def _bends(pixels: bytes) -> Image.Image:
    """The pixels that differ slightly from those beside and above them. Letters have many, and straight edges none."""
    band = Image.frombytes("RGB", (WIDTH, BAND), pixels)
    across, down = (ImageChops.difference(band, ImageChops.offset(band, *by)) for by in ((1, 0), (0, 1)))
    steps = ImageChops.darker(across, down).point(lambda step: 255 * (0 < step <= TRACE))
    return steps.convert("L").point(lambda marked: 255 * (marked > 0))


def _rows(cells: Image.Image) -> Iterator[tuple[int, int, int]]:
    marks = cells.tobytes()
    for line in range(cells.height):
        for row in ROW.finditer(marks[line * cells.width : (line + 1) * cells.width]):
            yield line, row.start(), len(row[0])


def _joined(rows: Iterable[Box]) -> list[Box]:
    """With a margin, and those that then overlap made one."""
    boxes: list[Box] = []
    for row in rows:
        box = row.grown(1)
        while other := next((other for other in boxes if other.within(box).area), None):
            boxes.remove(other)
            box = box.around(other)
        boxes.append(box)
    return boxes
