"""What one look at a watched page found."""

from datetime import timedelta
from typing import NamedTuple


class PageLook(NamedTuple):
    text: str = ""
    """What a person would see there."""
    problem: str | None = None
    wait: timedelta = timedelta()
    """How long the site asked to be left alone."""
