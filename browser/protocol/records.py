"""What the journal holds. A part that needs a record of its own subclasses `Record` with a new `type`."""

from datetime import datetime
from typing import Literal

from policies.controls import Control
from policies.deal import Deal, Entry
from policies.plain import Plain

Deed = Literal["open", "click", "fill", "key", "secret", "upload", "hover", "tab", "gesture"]


class Record(Plain):
    """The journal fills in `run`, `seq` (rising within the run) and `at`."""

    type: str
    run: str = ""
    seq: int = 0
    at: datetime | None = None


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
    """A "gesture" is a drag or a bare press of the mouse, which no label describes."""
    control: Control | None = None
    value: str = ""
    """The address, all that the field then held ("ticked" or "not ticked" for a box), the keys, the vault's field,
    the files' names one to a line, or "new", "switch" or "close"."""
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
