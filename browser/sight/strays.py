"""Finds rows of pale, letter-like marks that are no word that was judged, such as the shadow of a far text."""

import re
from collections.abc import Iterable, Iterator

from PIL import Image, ImageChops, ImageDraw

from policies.geometry import HEIGHT, VIEWPORT, WIDTH, Box

CELL = 16
BAND = 80
"""Pixels are compared in bands this high, to spare memory."""
TRACE = 20
"""The most by which a mark differs from its paper. Free seats and empty boxes have outlines only a little stronger."""
FEWEST_BENDS = 4
"""In a cell. The corner of a button has fewer."""
ROW = re.compile(rb"[^\0](?:\0?[^\0]){3,}")
"""Four marked cells or more in a line."""


class Strays:
    """Keeps the last screen's bends, since most of a screen stays the same from one look to the next."""

    def __init__(self) -> None:
        self._last = Image.new("RGB", (WIDTH, HEIGHT)), Image.new("L", (WIDTH, HEIGHT))

    def find(self, screen: Image.Image, known: Iterable[Box]) -> list[Box]:
        bends = self._bends_of(screen).copy()
        eraser = ImageDraw.Draw(bends)
        for box in known:
            eraser.rectangle(box.grown(1).corners, fill=0)
        cells = bends.reduce(CELL).point(lambda bends: bends >= FEWEST_BENDS)
        turned = cells.transpose(Image.Transpose.TRANSPOSE)
        across = (Box(start, line, length, 1) for line, start, length in _rows(cells))
        down = (Box(line, start, 1, length) for line, start, length in _rows(turned))
        return [Box(*(CELL * side for side in box)).within(VIEWPORT) for box in _joined((*across, *down))]

    def _bends_of(self, screen: Image.Image) -> Image.Image:
        before, bends = self._last
        if changed := ImageChops.difference(before, screen).getbbox():
            left, top, right, bottom = changed
            bends = bends.copy()
            for row in range(top, bottom + 1, BAND):
                bends.paste(_bends(screen, left, row, right + 1, min(row + BAND, bottom + 1)), (left, row))
        self._last = screen, bends
        return bends


def _bends(screen: Image.Image, left: int, top: int, right: int, bottom: int) -> Image.Image:
    """The pixels that differ slightly from those beside and above them. Letters have many, and straight edges none."""
    part, beside, above = (screen.crop((left - x, top - y, right - x, bottom - y)) for x, y in ((0, 0), (1, 0), (0, 1)))
    steps = ImageChops.darker(ImageChops.difference(part, beside), ImageChops.difference(part, above))
    return steps.point(lambda step: 255 * (0 < step <= TRACE)).convert("L").point(lambda marked: 255 * (marked > 0))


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
