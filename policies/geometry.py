"""Places on a screenshot, in its pixels."""

from typing import NamedTuple

WIDTH, HEIGHT = 1280, 800


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    def holds(self, point: Point) -> bool:
        return self.x <= point.x < self.x + self.width and self.y <= point.y < self.y + self.height


VIEWPORT = Box(0, 0, WIDTH, HEIGHT)
