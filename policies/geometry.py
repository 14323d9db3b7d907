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

    def share_at(self, point: Point) -> tuple[float, float]:
        """How far across and down it the point lies, from 0 to 1."""
        shares = (point.x - self.x) / (self.width or 1), (point.y - self.y) / (self.height or 1)
        across, down = (round(min(max(share, 0), 1), 2) for share in shares)
        return across, down

    def point_at(self, across: float, down: float) -> Point:
        return Point(self.x + self.width * across, self.y + self.height * down)

    def holds(self, point: Point) -> bool:
        return self.x <= point.x < self.x + self.width and self.y <= point.y < self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def within(self, other: "Box") -> "Box":
        """The part that the two share, which may be empty."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))

    def around(self, other: "Box") -> "Box":
        """The smallest box that holds both."""
        left, top = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(left, top, right - left, bottom - top)

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return round(self.x), round(self.y), round(self.x + self.width), round(self.y + self.height)


VIEWPORT = Box(0, 0, WIDTH, HEIGHT)
