"""What the person is asked to say yes to, as read from the page and never from the model."""

from decimal import Decimal
from typing import Literal

from policies.messages import message
from policies.plain import Plain, Worded

Kind = Literal[
    "site", "card", "login", "detail", "pay", "book", "send", "change", "cancel", "delete", "plug", "partner"
]
Source = Literal["you", "details", "vault", "site", "model", "file"]
UNLABELLED = message("A field with no label")
LEAVE_OUT_EXTRAS = message("Leave out what the site ticked by itself, and go on.")
BUYING: tuple[Kind, ...] = ("pay", "book")
OFF_THE_PAGE: tuple[Kind, ...] = ("plug", "partner")
UNDOING: tuple[Kind, ...] = ("cancel", "delete")


class Money(Plain):
    value: Decimal
    currency: str
    """An ISO code, or the bare symbol when several currencies share it."""


class Entry(Worded):
    """One answer entered in a form. A secret's value is never kept here."""

    label: str
    value: str
    source: Source
    file: str = ""
    """The name of the file that it was taken from."""
    page: str = ""
    field: str = ""
    """Tells its control from the others on that page."""
    section: str = ""


class Deal(Worded):
    kind: Kind
    site: str
    summary: str
    """One sentence that quotes the control's label."""
    reason: str = ""
    """Why the rules ask."""
    rule: str = ""
    """The id of the rule that asks."""
    url: str = ""
    label: str = ""
    shown: tuple[str, ...] = ()
    """The page's own lines about it: those of the control's row, dialog or order summary."""
    steady: tuple[str, ...] = ()
    """The same lines, without the words that were seen changing by themselves."""
    label_moves: bool = False
    """The label was seen changing by itself, as one with a countdown does."""
    changed: tuple[str, ...] = ()
    """When the person is asked again: what differs from the deal that they said yes to."""
    cautions: tuple[str, ...] = ()
    """What the run itself wants the person to check. No grant answers while there is one."""
    item: str | None = None
    date: str | None = None
    amount: str | None = None
    """The total, spelled as the page shows it."""
    total: Money | None = None
    unexplained: str | None = None
    """The page's words about a fee, a rate, a deposit or another sum that the total does not account for."""
    extras: tuple[str, ...] = ()
    """Boxes that the site ticked by itself."""
    recurring: str | None = None
    """The page's words about instalments or a repeating charge."""
    answers: tuple[Entry, ...] = ()
    resembles: str | None = None
    """The known site that this one imitates."""
    signature: str | None = None
    """The key of "don't ask again". None when that must not be offered."""
    maybe_sent: bool = False
    """An earlier try at this commit may have reached the site."""
