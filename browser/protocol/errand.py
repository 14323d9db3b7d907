"""What the person asked for, and how a run of it ends."""

from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime

from policies.budget import Limits
from policies.deal import Entry
from policies.fence import sites_named
from policies.plain import Plain, Worded

Status = Literal["done", "pending", "unconfirmed", "failed", "stopped", "waiting"]
Effect = Literal["made", "changed", "cancelled"]


ASSISTANT = "(assistant)"
"""No partner can have this name."""


class FollowUp(Plain):
    booking: str
    to_cancel: bool = False


class Errand(Worded):
    task: str
    kind: Literal["agent", "practice", "routine", "sheet", "show", "sign_in", "assistant"] = "agent"
    start: str | None = None
    allow: tuple[str, ...] = ()
    attachments: tuple[Path, ...] = ()
    save_to: Path | None = None
    """The folder for its files, in place of the usual one."""
    limits: Limits = Limits()
    routine: str | None = None
    inputs: dict[str, str] = {}  # noqa: RUF012 - pydantic copies defaults
    """Values for a routine's inputs, by label."""
    rehearsal: bool = False
    """Its routine stops before the first commit."""
    claude_may_help: bool = False
    """If its routine is stuck, Claude takes over without asking."""
    sheet: str | None = None
    """The id of the spreadsheet job whose rows this run sends."""
    schedule: str | None = None
    """The id of the schedule that started this run."""
    due: AwareDatetime | None = None
    """When its schedule called for it, in that schedule's time zone. "Tomorrow" counts from then."""
    not_before: AwareDatetime | None = None
    """The site is opened ahead of this moment, and the work starts at it."""
    outsider: str | None = None
    """The partner, or `ASSISTANT`, that asked for it. Its task, its start and its inputs are then outside text."""
    shares: bool = False
    """A partner's errand may use the person's logins and details."""
    terminal_answers: bool = False
    """A terminal's yes counts, though the assistant may have a terminal too."""
    commits: bool = True
    """What the assistant said of it, before it had seen any page."""
    vouched: bool | None = None
    """If a mail started it: whether the person's provider vouches for that mail's sender."""
    follows: FollowUp | None = None
    """The booking that it is to change or cancel."""

    @property
    def takes_replies(self) -> bool:
        return self.kind in ("agent", "routine") and not self.rehearsal and self.outsider != ASSISTANT

    @property
    def partner(self) -> str | None:
        return None if self.outsider == ASSISTANT else self.outsider

    @property
    def repeats_the_person(self) -> bool:
        """It enters only what the person saved or gave."""
        return self.kind not in ("agent", "assistant") and not (self.outsider and self.inputs)


def first_address(errand: Errand) -> str | None:
    return errand.start or next(iter((*errand.allow, *sorted(sites_named(errand.task)))), None)


class Receipt(Worded):
    """Its quotations were found by code in the page's visible text, or in the deal that was approved."""

    site: str
    what: str
    evidence: str
    """The site's own sentence. Empty when a downloaded file is the proof."""
    effect: Effect | None = None
    """What the checker says that it did to a booking."""
    business: str | None = None
    place: str | None = None
    when: str | None = None
    starts: str | None = None
    """`when` in ISO 8601, for the calendar."""
    amount: str | None = None
    payment: Literal["paid", "owed"] | None = None
    reference: str | None = None
    answers: tuple[Entry, ...] = ()
    cancel_by: str | None = None
    cancel_until: str | None = None
    """`cancel_by` in ISO 8601."""
    manage_url: str | None = None
    picture: str | None = None
    to_do: str | None = None
    """For a pending order: what the site still needs of the person."""
    deadline: str | None = None
    due: str | None = None
    """`deadline` in ISO 8601."""
    payment_code: str | None = None
    payment_picture: str | None = None


class GivenTable(Plain):
    title: str = ""
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Ending(Worded):
    status: Status
    summary: str
    receipt: Receipt | None = None
    own_browser: str | None = None
    """The address at which to finish by hand, when the site refused Handrail's browser."""
    table: GivenTable | None = None
    files: tuple[str, ...] = ()
    """The paths of what the run has kept for the person."""
