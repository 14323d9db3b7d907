"""A permit is what a yes creates: leave for one commit, once. Times are seconds on any steady clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from policies.deal import Deal
from policies.risk.request import is_poll
from policies.risk.request_body import Request
from policies.risk.verdict import Verdict

LIFETIME = 600.0
IMMEDIATE = 3.0
"""A repeat within so many seconds is a double click."""
UNDOING = ("cancel", "delete")

Cover = Literal["commit", "follows", "drop", "ask"]
"""It is the commit or a part of it; it only goes along with it; it is a double click; or it needs a yes of its own."""


def same_facts(one: Deal, other: Deal) -> bool:
    """Whether a yes to one is a yes to the other."""
    return _facts(one) == _facts(other)


def _facts(deal: Deal) -> tuple[object, ...]:
    answers = {(entry.label, entry.value) for entry in deal.answers}
    price = deal.total or deal.amount
    return deal.kind, deal.site, deal.label, deal.item, deal.date, price, set(deal.extras), deal.recurring, answers


@dataclass(frozen=True)
class Permit:
    deal: Deal
    since: float
    merchant: frozenset[str]
    """The sites of the page and of the frame where the yes was given."""
    sent: Mapping[str, float] = field(default_factory=dict)
    """When each commit request left, by fingerprint."""
    trip: frozenset[str] = frozenset()
    """The providers and banks that the payment has led to."""
    pressed: frozenset[str] = frozenset()
    """Those of them where the agent has already pressed the button that pays."""

    def lasts(self, now: float) -> bool:
        return now - self.since < LIFETIME

    @property
    def travels(self) -> bool:
        """Only a payment may lead to a site that nobody listed."""
        return self.deal.kind in ("pay", "book") or self.deal.amount is not None

    def cover(self, request: Request, verdict: Verdict, now: float) -> Cover:
        """`verdict` is what the request would get with no permit."""
        if (verdict.recognised and not verdict.ask) or (self.sent and is_poll(request)):
            return "follows"
        if request.fingerprint in self.sent:
            return "drop" if now - self.sent[request.fingerprint] < IMMEDIATE else "ask"
        if verdict.kind == "delete" and self.deal.kind in ("pay", "book") and self.sent:
            return "ask"
        return "commit" if (verdict.ask and verdict.recognised) or not self.sent else "follows"

    def covers_press(self, deal: Deal, site: str) -> bool:
        """Whether a button on a provider's or bank's page only goes on with the payment that was approved."""
        if site not in self.trip or site in self.pressed or deal.kind in (*UNDOING, "change"):
            return False
        if deal.recurring and not self.deal.recurring:
            return False
        if deal.total is None or self.deal.total is None:
            return deal.amount in (None, self.deal.amount)
        return deal.total == self.deal.total

    def having_sent(self, request: Request, now: float) -> "Permit":
        return replace(self, sent={**self.sent, request.fingerprint: now})

    def having_reached(self, site: str) -> "Permit":
        return replace(self, trip=self.trip | ({site} - self.merchant))

    def having_pressed(self, site: str) -> "Permit":
        return replace(self, pressed=self.pressed | {site})
