"""Finds rows of letter-like marks that are no word that was judged, such as words made of boxes or of a far shadow."""

import re
from collections.abc import Iterable, Iterator

from PIL import Image, ImageChops, ImageDraw

from policies.geometry import VIEWPORT, Box

CELL = 16
DITHER = 1
"""The browser paints gradients with this much noise."""
ROW = re.compile(rb"[^\0](?:\0?[^\0]){3,}")
"""Four marked cells or more in a line. The corner of a box marks two at most."""


def stray_marks(screen: Image.Image, known: Iterable[Box]) -> list[Box]:
    bends = _bends(screen)
    eraser = ImageDraw.Draw(bends)
    for box in known:
        eraser.rectangle(box.grown(1).corners, fill=0)
    cells = bends.reduce(CELL)
    across = (Box(start, line, length, 1) for line, start, length in _rows(cells))
    down = (Box(line, start, 1, length) for line, start, length in _rows(cells.transpose(Image.Transpose.TRANSPOSE)))
    return [Box(*(CELL * side for side in box)).within(VIEWPORT) for box in _joined((*across, *down))]


def _bends(screen: Image.Image) -> Image.Image:
    """The pixels that differ from those beside and above them. Letters have many, and straight edges none."""
    across, down = (ImageChops.difference(screen, ImageChops.offset(screen, *by)) for by in ((1, 0), (0, 1)))
    marked = [0] * (DITHER + 1) + [255] * (255 - DITHER)
    return ImageChops.darker(across, down).point(marked * 3).convert("L").point([0] + [255] * 255)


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
