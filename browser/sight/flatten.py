"""Removes near-invisible detail where no text can be blanked and yet words can be drawn, as in pictures."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from browser.sight.strays import TRACE, Strays
from policies.geometry import VIEWPORT, Box
from policies.visibility import HIDDEN_BELOW_CONTRAST, linear

SMALLEST = (24, 8)
"""Anything smaller holds no sentence, and is an icon."""
MOST_AREA = 1.5 * VIEWPORT.area
COARSE = 8
PALE = 32
"""A large shape is flattened only if no channel differs from its surroundings by more than this."""
VIVID = 140
"""Red on green has little contrast, and is plain to see."""

_LINEAR = [round(255 * linear(value)) for value in range(256)] * 3
# On this scale, equal steps are equal contrast ratios.
_RATIO = [round(255 * math.log((value / 255 + 0.05) / 0.05, 21)) for value in range(256)]
_VISIBLE = 255 * math.log(HIDDEN_BELOW_CONTRAST, 21)

Pick = Callable[[Image.Image, Image.Image], Image.Image]


def flattened(
    screen: Image.Image, pictures: Sequence[Box], fields: Sequence[Box], words: Sequence[Box], finder: Strays
) -> Image.Image:
    """`words` are those that can be seen. The borders of `fields` are spared, since a picture may lie behind a form."""
    boxes = {box for box in pictures if box.width >= SMALLEST[0] and box.height >= SMALLEST[1]}
    if sum(box.area for box in boxes) > MOST_AREA:
        boxes = {VIEWPORT}
    strays = finder.find(screen, [*boxes, *words])
    if not boxes and not strays:
        return screen
    result = screen.copy()
    for box in strays:
        part = screen.crop(box.corners)
        result.paste(_without_traces(part.size, part.tobytes()), box.corners)
    for box in sorted(boxes, key=lambda box: (-box.area, box)):
        part = screen.crop(box.corners)
        result.paste(_flat(part.size, part.tobytes()), box.corners)
    spared = Image.new("1", screen.size)
    for box in fields:
        if box.width > 4 and box.height > 4:
            ImageDraw.Draw(spared).rectangle(box.corners, outline=1, width=3)
    result.paste(screen, mask=spared)
    return result


@lru_cache(maxsize=4)
def _flat(size: tuple[int, int], pixels: bytes) -> Image.Image:
    return flat(Image.frombytes("RGB", size, pixels))


def flat(picture: Image.Image) -> Image.Image:
    ground = _ground(picture)
    smooth = _without_strokes(picture, ground)
    smooth = Image.composite(smooth, ground, _differs(smooth, ground, PALE))
    return _keeping(picture, smooth, _differs(picture, smooth, VIVID))


@lru_cache(maxsize=4)
def _without_traces(size: tuple[int, int], pixels: bytes) -> Image.Image:
    part = Image.frombytes("RGB", size, pixels)
    smooth = _without_strokes(part, _ground(part))
    return _keeping(part, smooth, _apart(part, smooth, TRACE))


def _without_strokes(picture: Image.Image, ground: Image.Image) -> Image.Image:
    """A closing removes thin dark strokes and an opening thin light ones. The ground says which is the paper."""
    closed = _spread(_spread(picture, ImageChops.lighter), ImageChops.darker)
    opened = _spread(_spread(picture, ImageChops.darker), ImageChops.lighter)
    return ImageChops.lighter(opened, ImageChops.darker(closed, ground))


def _keeping(picture: Image.Image, smooth: Image.Image, kept: Image.Image) -> Image.Image:
    # Grown a little, so that what is kept keeps its soft edge.
    grown = kept.filter(ImageFilter.BoxBlur(1)).point(lambda value: 255 * (value > 0))
    return Image.composite(picture, smooth, grown)


def _ground(picture: Image.Image) -> Image.Image:
    samples = (max(picture.width // COARSE, 5), max(picture.height // COARSE, 5))
    coarse = picture.resize(samples, Image.Resampling.NEAREST).filter(ImageFilter.MedianFilter(5))
    soft, hard = (coarse.resize(picture.size, way) for way in (Image.Resampling.BILINEAR, Image.Resampling.NEAREST))
    # Blending across a strong edge would leave a halo beside it.
    across_an_edge = ImageChops.difference(soft, hard).convert("L").point(lambda value: 255 * (value > 3))
    return Image.composite(hard, soft, across_an_edge)


def _spread(picture: Image.Image, pick: Pick) -> Image.Image:
    """Each pixel becomes the lightest, or the darkest, of the five by five around it."""
    for shift in ((1, 0), (1, 0), (-2, 0), (0, 1), (0, 1), (0, -2)):
        shifted = picture.copy()
        shifted.paste(picture, shift)
        picture = pick(picture, shifted)
    return picture


def _differs(one: Image.Image, other: Image.Image, by_channel: int) -> Image.Image:
    ratio = ImageChops.difference(_lightness(one), _lightness(other)).point(lambda value: 255 * (value >= _VISIBLE))
    return ImageChops.lighter(ratio, _apart(one, other, by_channel))


def _apart(one: Image.Image, other: Image.Image, by_channel: int) -> Image.Image:
    colour = ImageChops.difference(one, other).point(lambda value: 255 * (value > by_channel)).convert("L")
    return colour.point(lambda value: 255 * (value > 0))


def _lightness(picture: Image.Image) -> Image.Image:
    return picture.point(_LINEAR).convert("L", (0.2126, 0.7152, 0.0722, 0)).point(_RATIO)
