"""What the journal holds. A part that needs a record of its own subclasses `Record` with a new `type`.

One that bears on where a run stands belongs here, and in `run_state.FOLDED`.
"""

from bisect import bisect
from datetime import datetime
from typing import Literal, TypeVar

from browser.protocol.errand import GivenTable
from policies.controls import Control
from policies.deal import Deal, Entry
from policies.plain import Plain

Deed = Literal[
    "open", "click", "fill", "key", "secret", "upload", "hover", "tab", "drag", "gesture", "save_page", "mail_link"
]


class Record(Plain):
    """The journal fills in `run`, `seq` (rising within the run) and `at`."""

    type: str
    run: str = ""
    seq: int = 0
    at: datetime | None = None


R = TypeVar("R", bound=Record)


def after(records: list[R], place: int) -> list[R]:
    """Those whose `seq` is above `place`. They must be in the journal's order."""
    return records[bisect(records, place, key=lambda record: record.seq) :]


class Commit(Record):
    """Written as "sending" before anything leaves, and again under the same number once the outcome is known.

    A number whose last state is "sending" may have been sent.
    """

    type: Literal["commit"] = "commit"
    number: int
    state: Literal["sending", "sent", "not_sent"]
    deal: Deal
    by_person: bool = False
    refused: bool = False
    """It was sent, and the site answered it with an error."""
    reported: bool = False
    """It was in doubt, and this state is the person's word."""


class Entered(Record):
    """An answer that was put in a form. A later one for the same page and field replaces it."""

    type: Literal["entered"] = "entered"
    entry: Entry


class Carried(Record):
    """Answers that a middle step sent on, and that the next approval must show. With `anew`, earlier ones are void."""

    type: Literal["carried"] = "carried"
    site: str
    entries: tuple[Entry, ...] = ()
    anew: bool = False


class Visited(Record):
    """A page that a harmless GET loaded, and so is safe to open again."""

    type: Literal["visited"] = "visited"
    url: str


class Acted(Record):
    """An input that worked, with the control that it went to. Routines are made from these."""

    type: Literal["acted"] = "acted"
    action: Deed
    """A "gesture" is a drawing or another move of the mouse that no label describes."""
    control: Control | None = None
    value: str = ""
    """The address, all that the field then held ("ticked" or "not ticked" for a box), the keys, the vault's field,
    the files' names one to a line, a kept page's name, a mailed link's words, or "new", "switch" or "close"."""
    to: Control | None = None
    """Where a drag ended."""
    spots: tuple[float, ...] = ()
    """Where in each of the two it began and ended: across and down, as shares of their sizes."""
    account: str | None = None
    url: str = ""
    """The page on which it was done."""
    commits: bool = False


class LastPage(Record):
    """The start of the clear text on which the driving ended."""

    type: Literal["last_page"] = "last_page"
    text: str
    url: str


class NextJob(Record):
    """What follows is another job in the same run, such as the next row of a sheet."""

    type: Literal["afresh"] = "afresh"


class TakenOver(Record):
    """The person was given the browser's window."""

    type: Literal["taken_over"] = "taken_over"


class Note(Record):
    type: Literal["note"] = "note"
    text: str


class FileRead(Record):
    """Words of a file: those of one page, or those that the model says it read in a picture."""

    type: Literal["file_read"] = "file_read"
    name: str
    text: str


class Replied(Record):
    """What a plug or a partner answered. It is empty if that was a refusal."""

    type: Literal["replied"] = "replied"
    text: str


class Ordered(Record):
    """An assistant's order with this key is being carried out."""

    type: Literal["ordered"] = "ordered"
    key: str


class PageKept(Record):
    """This file among the downloads is a page that Handrail printed."""

    type: Literal["page_kept"] = "page_kept"
    name: str


class TableGiven(Record):
    type: Literal["table_given"] = "table_given"
    table: GivenTable


class HandOff(Record):
    """One stage of handing the errand to a new conversation. "written" carries the model's summary."""

    type: Literal["hand_off"] = "hand_off"
    stage: Literal["asked", "written", "resumed"]
    summary: str = ""


class Preliminaries(Record):
    """What the planner wants settled with the person before the first step."""

    type: Literal["preliminaries"] = "preliminaries"
    booked_already: str = ""
    missing: str = ""


class SiteAllowed(Record):
    type: Literal["site_allowed"] = "site_allowed"
    site: str


class CardAllowed(Record):
    type: Literal["card_allowed"] = "card_allowed"
    card: str
    sites: tuple[str, ...]


class DetailAllowed(Record):
    type: Literal["detail_allowed"] = "detail_allowed"
    person: str
    label: str
    site: str
