"""What the person is asked to say yes to, as read from the page and never from the model."""

from decimal import Decimal
from typing import Literal

from policies.plain import Plain

Kind = Literal["site", "card", "pay", "book", "send", "change", "cancel", "delete"]
Source = Literal["you", "details", "vault", "site", "model"]


class Money(Plain):
    value: Decimal
    currency: str
    """An ISO code, or the bare symbol when several currencies share it."""


class Entry(Plain):
    """One answer entered in a form. A secret's value is never kept here."""

    label: str
    value: str
    source: Source
    page: str = ""


class Deal(Plain):
    kind: Kind
    site: str
    summary: str
    """One sentence that quotes the control's label."""
    reason: str = ""
    """Why the rules ask."""
    url: str = ""
    label: str = ""
    item: str | None = None
    date: str | None = None
    amount: str | None = None
    """The total, spelled as the page shows it."""
    total: Money | None = None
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
