"""A permit is what a yes creates: leave for one commit, once. Times are seconds on any steady clock."""

from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Literal

from policies.deal import UNDOING, Deal
from policies.fence import site_of
from policies.messages import message
from policies.repeats import Repeats
from policies.risk.request_body import Request, bare
from policies.risk.request_names import Meaning, among, listed, segments_of, thing_in, words_of
from policies.risk.rules import Verdict
from policies.words.vocabulary import says

LIFETIME = 600.0
IMMEDIATE = 3.0
"""A repeat within so many seconds is a double click."""

ASKED_BEFORE = Verdict(
    "asked-before", True, message("The page wants to send something that you were asked about before")
)
AGAIN = Verdict("sent-again", True, message("The page wants to send the same thing again"))
ANOTHER = Verdict("beyond-the-yes", True, message("The page wants to send something more than you said yes to"))
BEYOND = (AGAIN.rule, ANOTHER.rule)

Cover = Literal["commit", "follows", "drop", "again", "another"]
"""It is the commit or a step of it; it only goes along with it; it is a double click; or it needs a yes of its own,
as the same thing again or as another thing."""


@dataclass
class Permit:
    deal: Deal
    since: float
    merchant: frozenset[str]
    """The sites of the page and of the frame where the yes was given."""
    input: int
    """The number of the input that it is for. It covers no request that started before that."""
    renewed: bool = False
    trip: set[str] = field(default_factory=set)
    """The providers and banks that the payment has led to."""
    _pressed: set[str] = field(default_factory=set)
    _sent: dict[str, float] = field(default_factory=dict)
    _bodies: Repeats = field(default_factory=Repeats)
    _wrote: bool = False
    _fetched: bool = False
    _closed: bool = False
    """The yes was given to one request of another kind than the page suggested, and ends with it."""
    _placed: str | None = None
    """The order, booking or the like that a write has named."""

    def lasts(self, now: float) -> bool:
        return now - self.since < LIFETIME

    @property
    def travels(self) -> bool:
        """Only a payment may lead to a site that nobody listed."""
        return self.deal.kind in ("pay", "book") or self.deal.amount is not None

    @property
    def spent(self) -> bool:
        return self._wrote or self._fetched

    def cover(self, request: Request, verdict: Verdict, now: float) -> Cover:
        """`verdict` is what the request would get with no permit."""
        words = _words(request)
        if not verdict.ask or (self._wrote and request.verb == "POST" and _is_poll(request)):
            return "follows"
        if self._closed or self.excludes(request, verdict):
            return "another"
        if request.endpoint in self._sent:
            return "drop" if now - self._sent[request.endpoint] < IMMEDIATE and self._bodies.holds(request) else "again"
        if not self._wrote:
            return "another" if request.reads and self._fetched else "commit"
        return "commit" if self.travels and self._is_a_step(request, verdict, words) else "another"

    def excludes(self, request: Request, verdict: Verdict) -> bool:
        """Whether the request is plainly of another kind than the deal."""
        deal, words = self.deal, _words(request)
        if verdict.kind in UNDOING or deal.kind in UNDOING:
            return deal.kind not in UNDOING or _charges(verdict, words)
        said = " ".join((deal.label, *deal.shown))
        if self.travels:
            subscribes = among(words, "subscribing") and not (deal.recurring or says(said, "subscribing"))
            thing = thing_in(words)
            edits = thing and thing.kind == "change" and request.verb != "POST"
            return bool(subscribes or edits)
        return _charges(verdict, words)

    def covers_press(self, deal: Deal, site: str) -> bool:
        """Whether a button on a provider's or bank's page only goes on with the payment that was approved."""
        if site not in self.trip or site in self._pressed or deal.kind in (*UNDOING, "change"):
            return False
        if deal.recurring and not self.deal.recurring:
            return False
        if deal.total is None or self.deal.total is None:
            return deal.amount in (None, self.deal.amount)
        return deal.total == self.deal.total

    def note_press(self, site: str) -> None:
        self._pressed.add(site)

    def note_sent(self, request: Request, verdict: Verdict, now: float) -> None:
        self._closed |= self.excludes(request, verdict)
        self._sent[request.endpoint] = now
        self._bodies.add(request)
        self._fetched |= request.reads
        self._wrote |= not request.reads
        if not request.reads and (thing := _order_in(_words(request))):
            self._placed = self._placed or thing.word

    def _is_a_step(self, request: Request, verdict: Verdict, words: list[str]) -> bool:
        """One payment may place one order, and take any of the steps that pay for that and confirm it."""
        if self._names_another_sum(request):
            return False
        paying = verdict.rule == "payment-details" or among(words, "paying")
        if order := _order_in(words):
            last = segments_of(request.path)[-1:] + [words_of(name) for name in request.operations]
            goes_on = paying or any(among(part, "finishing") for part in last)
            return self._placed is None or (order.word == self._placed and bool(goes_on))
        abroad = site_of(request.url) not in self.merchant or (bool(self.trip) and request.resource == "Document")
        return bool(paying or abroad or among(words, "finishing"))

    def _names_another_sum(self, request: Request) -> bool:
        try:
            sums = {Decimal(value) for key, value in request.fields if bare(key) in listed("amount_keys")}
        except InvalidOperation:
            return False
        total = self.deal.total
        return bool(total and sums and not sums & {total.value, total.value * 100})


def _words(request: Request) -> list[str]:
    return [word for words in (*segments_of(request.path), *map(words_of, request.operations)) for word in words]


def _order_in(words: list[str]) -> Meaning | None:
    thing = thing_in([word for word in words if not among([word], "paying")])
    if thing and thing.kind in ("pay", "book"):
        return thing
    return Meaning(word) if (word := among(words, "ordering")) else None


def _charges(verdict: Verdict, words: list[str]) -> bool:
    return verdict.rule == "payment-details" or (verdict.kind == "pay" and bool(among(words[-1:], "charging")))


def _is_poll(request: Request) -> bool:
    names = [*segments_of(request.path)[-1:], *map(words_of, request.operations)]
    return any(among(words, "polling") and not among(words, "altering") for words in names)
