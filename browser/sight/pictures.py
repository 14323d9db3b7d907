"""Finishing touches on screenshots."""

import io
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageStat

from policies.geometry import HEIGHT, VIEWPORT, WIDTH, Box

MARK = (214, 64, 36)
MOST_ZOOM = 4
LONGEST_SIDE = 1568
"""Of a picture of a file."""


def jpeg(image: Image.Image) -> bytes:
    data = io.BytesIO()
    image.save(data, "JPEG", quality=85, subsampling=0)
    return data.getvalue()


def painted_over(image: Image.Image, boxes: Iterable[Box]) -> Image.Image:
    """Each box in its own commonest shade."""
    image = image.copy()
    for box in boxes:
        if (shown := box.grown(1).within(VIEWPORT)).area >= 1:
            image.paste(tuple(ImageStat.Stat(image.crop(shown.corners)).median), shown.corners)
    return image


def enlarged(image: Image.Image, region: Box) -> Image.Image:
    scale = min(WIDTH / region.width, HEIGHT / region.height, MOST_ZOOM)
    size = max(round(region.width * scale), 1), max(round(region.height * scale), 1)
    return image.crop(region.corners).resize(size, Image.Resampling.LANCZOS)


def outlined(picture: bytes, boxes: Iterable[Box]) -> bytes:
    """For the person: a button about to be pressed, or the place where text was hidden."""
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    pen = ImageDraw.Draw(image)
    for box in boxes:
        if box.area and (shown := box.grown(7).within(VIEWPORT.grown(-2))).area:
            pen.rounded_rectangle(shown.grown(2).corners, 10, outline="white", width=8)
            pen.rounded_rectangle(shown.corners, 8, outline=MARK, width=4)
    return jpeg(image)
