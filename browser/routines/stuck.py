"""Why a replay cannot go on."""

from dataclasses import dataclass


@dataclass
class Stuck(Exception):
    """`place` counts from 0. `bad_value`: the page is as recorded, and would not take what it was given."""

    place: int
    reason: str
    bad_value: bool = False
