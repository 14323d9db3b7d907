"""What Claude is told of the person, beside the errand."""

from datetime import date

from browser.protocol.errand import Receipt
from policies.plain import Plain
from policies.private_details import DetailName


class Earlier(Plain):
    """A booking that stands, or another recent errand that ended in a receipt."""

    task: str
    on: date
    receipt: Receipt


class Situation(Plain):
    zone: str
    language: str
    home_town: str | None
    details: dict[str, dict[str, str]]
    private_details: tuple[DetailName, ...] = ()
    earlier: tuple[Earlier, ...]
    """Of every site. A model is told only those that `Briefing.earlier` picks."""
    followed: Receipt | None = None
    """The booking that the errand is to change or cancel, as it stands."""
    attended: bool = True
    """Whether somebody is there to answer a question."""
