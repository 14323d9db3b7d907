"""What Claude is told of the person, beside the errand."""

from datetime import date

from browser.protocol.errand import Receipt
from policies.plain import Plain


class Earlier(Plain):
    """A recent errand that ended in a receipt."""

    task: str
    on: date
    receipt: Receipt


class Situation(Plain):
    zone: str
    language: str
    home_town: str | None
    details: dict[str, dict[str, str]]
    earlier: tuple[Earlier, ...]
    attended: bool = True
    """Whether somebody is there to answer a question."""
