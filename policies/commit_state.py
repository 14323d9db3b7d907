"""The gate as one state machine, with no browser in it. Events go in, and decisions come out.

An input is `aimed` and then `acted`. Whatever needs a yes is `offered`, and the person's word is `answered`. Each
`request` gets a decision, and each that was watched a `response`. After every event, `take_standings` gives what must
be on disk before the decision is obeyed. Times are seconds on any steady clock.
"""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from policies.comparison import changes, only_confirms
from policies.deal import Deal
from policies.fence import site_of
from policies.messages import message
from policies.permits import AGAIN, ANOTHER, ASKED_BEFORE, Permit
from policies.repeats import Repeats
from policies.risk.request import PART, Cause, judge_request
from policies.risk.request_body import Request
from policies.risk.rules import Verdict

MOST_ASKS = 3
"""For one input: the first, and two more."""
MOST_REDIRECTS = 2
AFTERMATH = 5.0
"""For so long after the page has settled, a request still belongs to an input whose label names no commit."""
KEEPS_BODY = (307, 308)

BACKGROUND = Verdict("background", False, "The page sends the same by itself")
CHANGED = message("The page changed after your yes, so Handrail asks again.")

State = Literal["sending", "sent", "not_sent"]


class Standing(NamedTuple):
    """Where a commit stands. One that stays "sending" may have been sent."""

    number: int
    state: State
    deal: Deal
    by_person: bool
    refused: bool


class Decision(NamedTuple):
    """A "commit" leaves on a fresh connection and its response is watched. A "hold" waits for `offered` and a yes."""

    do: Literal["pass", "commit", "hold", "fail"]
    verdict: Verdict
    cause: Cause = Cause()


class Turn(NamedTuple):
    do: Literal["go", "ask", "give_up"]
    deal: Deal


@dataclass(eq=False)
class _Commit:
    number: int
    deal: Deal
    by_person: bool = False
    told: tuple[State, bool] | None = None
    unanswered: set[str] = field(default_factory=set)
    left: bool = False
    in_doubt: bool = False
    refused: bool = False


class _Flight(NamedTuple):
    commit: _Commit
    redirects: int


class _Start(NamedTuple):
    input: int
    cause: Cause
    at: float


class CommitState:
    def __init__(self) -> None:
        self._number = 0
        self._standings: list[Standing] = []
        # The input, and what is known of the page.
        self._input, self._aiming, self._cause, self._until = 0, False, Cause(), 0.0
        self._page, self._card, self._alarmed = "", False, False
        self._typed: deque[str] = deque(maxlen=100)
        self._background, self._asked_about = Repeats(), Repeats()
        # The asking.
        self._asks, self._refused = 0, False
        self._shown: tuple[Deal, float] | None = None
        self._yes = False
        self._held: dict[str, _Start] = {}
        # The yes.
        self._permit: Permit | None = None
        self._renewable: tuple[Permit, _Commit] | None = None
        self._commit: _Commit | None = None
        self._flights: dict[str, _Flight] = {}

    # What the guard may know.

    def permit(self, now: float) -> Permit | None:
        return self._permit if self._permit and self._permit.lasts(now) else None

    def cause(self, now: float) -> Cause:
        """The input to which a request that starts now belongs."""
        cause = self._cause if now <= self._until or self._cause.kind or self.permit(now) else Cause()
        return replace(cause, page=self._page, card=self._card, alarmed=self._alarmed)

    @property
    def idle_commit(self) -> int | None:
        """The number of the commit that has its yes, and of which nothing has left."""
        return self._commit.number if self._commit and not self._commit.left else None

    def take_standings(self) -> list[Standing]:
        taken, self._standings = self._standings, []
        return taken

    # The page.

    def page_loaded(self, url: str) -> None:
        self._page, self._cause = url, Cause()

    def card_filled(self) -> None:
        self._card = True

    def alarm(self) -> None:
        self._alarmed = True

    def settled(self, now: float) -> None:
        """The page has finished answering the input. A later request makes its commit "sending" again."""
        if self._until == float("inf"):
            self._until = now + AFTERMATH
        self._report_if_answered(self._commit)

    # An input.

    def aimed(self, sites: set[str], now: float) -> None:
        """An input is about to be judged. It ends the permit, unless one of its `sites` is on the payment's trip."""
        permit, commit = self.permit(now), self._commit
        if not (permit and sites & permit.trip):
            self.end()
            self._renewable = (permit, commit) if permit and commit and not permit.renewed else None
        self._aiming, self._asks, self._refused, self._shown, self._yes = True, 0, False, None, False

    def acted(self, cause: Cause, typed: str = "") -> None:
        self._input, self._aiming, self._cause, self._until = self._input + 1, False, cause, float("inf")
        self._page = cause.page
        self._typed.extend(filter(None, [typed]))

    def end(self) -> None:
        """Nothing more may leave under the last yes."""
        self._report_if_answered(self._commit)
        self._card &= not (self._commit and self._commit.left)
        self._permit = self._commit = self._renewable = None

    # Asking.

    def offered(self, deal: Deal, site: str, now: float, held: str | None = None, box: str | None = None) -> Turn:
        """The deal as the page has it now: before a press, for a `held` request, or for the words of a confirm `box`.

        `site` is that of the control's frame. Offer it again after each yes, until the turn is not "ask".
        """
        shown, since = self._shown if self._shown and self._yes else (None, now)
        self._shown, self._yes = None, False
        input = self._held[held].input if held else self._input + self._aiming
        if shown is None:
            if self._goes_on(deal, site, now, input, held, box):
                return Turn("go", deal)
        elif not (changed := changes(shown, deal, now - since)) and deal.maybe_sent <= shown.maybe_sent:
            self._begin(shown, Permit(shown, now, frozenset({deal.site, site} - {""}), input))
            return Turn("go", shown)
        else:
            # What began to move only after the person was asked is a change, however often it moves.
            lines = zip(deal.shown, deal.steady, strict=False)
            steady = tuple(rest if rest in shown.steady else text for text, rest in lines)
            deal = deal.model_copy(
                update={"changed": changed, "steady": steady, "label_moves": shown.label_moves, "reason": CHANGED}
            )
        if self._asks >= MOST_ASKS:
            self._refused = True
            return Turn("give_up", deal)
        self._asks, self._shown = self._asks + 1, (deal, now)
        return Turn("ask", deal)

    def answered(self, yes: bool) -> None:
        self._yes, self._refused = yes, self._refused or not yes

    # The wire.

    def request(self, id: str, request: Request, now: float, redirected: str | None = None) -> Decision:
        """Ask again about one that is held when its turn comes, since an earlier answer may have settled it."""
        start = self._held.pop(id, None) or _Start(self._input, self.cause(now), now)
        permit = self.permit(now)
        permit = permit if permit and permit.input <= start.input else None
        # Under a yes the label has done its work, and must neither vouch for a write nor make a read ask.
        cause = replace(start.cause, evidence=None, kind=None, grave=False) if permit else start.cause
        verdict = self._judge(request, cause)
        if flight := self._flights.pop(redirected or "", None):
            return self._redirected(id, request, verdict, flight, redirected or "")
        if permit:
            match permit.cover(request, verdict, start.at):
                case "commit":
                    return self._release(id, request, verdict, now)
                case "follows":
                    return self._goes_along(id, request, verdict, permit)
                case "drop":
                    return Decision("fail", AGAIN)
                case cover:
                    verdict = replace(AGAIN if cover == "again" else ANOTHER, kind=verdict.kind)
        if not verdict.ask:
            return Decision("pass", verdict)
        if request.resource != "Document":
            self._asked_about.add(request)
        if self._refused:
            return Decision("fail", verdict)
        self._held[id] = start
        return Decision("hold", verdict, start.cause)

    def released(self, id: str, request: Request, verdict: Verdict, now: float) -> Decision:
        """A held request whose offer ended in "go"."""
        del self._held[id]
        return self._release(id, request, verdict, now)

    def renamed(self, id: str, new: str) -> None:
        """A commit that was stopped for the question leaves as a new request."""
        flight = self._flights[new] = self._flights.pop(id)
        flight.commit.unanswered = flight.commit.unanswered - {id} | {new}

    def dropped(self, id: str) -> None:
        """A request that was held, or cleared to leave, did not leave."""
        self._held.pop(id, None)
        if flight := self._flights.pop(id, None):
            flight.commit.unanswered.discard(id)

    def sent_by_person(self, id: str, request: Request) -> Decision:
        """While the person has taken over, nothing is held. What is plainly a commit is recorded."""
        verdict, site = judge_request(request, Cause("pressing", page=self._page)), site_of(request.url)
        if not verdict.ask or verdict.kind is None:
            return Decision("pass", verdict)
        self._number += 1
        deal = Deal(kind=verdict.kind, site=site, summary=message("You sent something to {site} yourself", site=site))
        self._depart(id, _Commit(self._number, deal, by_person=True))
        return Decision("commit", verdict)

    def left_unseen(self) -> None:
        """The approved press may have sent something where no request shows."""
        if self._commit:
            self._commit.left = True

    def response(self, id: str, status: int | None, sure: bool = True) -> None:
        """`status` is None if none came. Not `sure`: the browser may have sent it more than once."""
        if (flight := self._flights.get(id)) is None or (status in KEEPS_BODY and sure):
            return
        commit = flight.commit
        commit.unanswered.discard(id)
        commit.in_doubt |= status is None or status >= 500 or status == 408 or not sure
        commit.refused = status is not None and 400 <= status < 500
        if status is None or not 300 <= status < 400:
            del self._flights[id]
        self._report_if_answered(commit)

    def _judge(self, request: Request, cause: Cause) -> Verdict:
        verdict = judge_request(request, cause)
        if verdict is PART or request.resource == "Document":
            return verdict
        if self._asked_about.holds(request):
            return verdict if verdict.ask else ASKED_BEFORE
        if self._background.holds(request, self._typed) and verdict.rule != "payment-details":
            return BACKGROUND
        if cause.doing == "nothing" and not verdict.ask:
            self._background.add(request)
        return verdict

    def _goes_on(self, deal: Deal, site: str, now: float, input: int, held: str | None, box: str | None) -> bool:
        """Whether an earlier yes covers this, as the site's own "Are you sure?" or as a button of the same payment."""
        permit = self.permit(now)
        if permit and box:
            covered = not (permit.renewed or permit.spent) and only_confirms(permit.deal, deal, box)
            permit.renewed |= covered
            return covered
        if permit and not held and permit.covers_press(deal, site):
            permit.note_press(site)
            return True
        (earlier, commit), self._renewable = self._renewable or (None, None), None
        if not (earlier and commit and earlier.lasts(now) and input == self._input + self._aiming):
            return False
        if (
            commit.in_doubt
            or commit.unanswered
            or commit.refused
            or not only_confirms(earlier.deal, deal, box, commit.left)
        ):
            return False
        self._commit, self._permit = commit, Permit(earlier.deal, now, earlier.merchant, input, renewed=True)
        self._report(commit, "sending")
        return True

    def _begin(self, deal: Deal, permit: Permit) -> None:
        card = self._card
        self.end()
        self._number += 1
        self._card, self._permit, self._commit = card, permit, _Commit(self._number, deal)
        self._report(self._commit, "sending")

    def _release(self, id: str, request: Request, verdict: Verdict, now: float) -> Decision:
        assert self._permit and self._commit
        self._permit.note_sent(request, verdict, now)
        if request.resource != "Document":
            self._asked_about.add(request)
        self._travel(request)
        self._depart(id, self._commit)
        return Decision("commit", verdict)

    def _goes_along(self, id: str, request: Request, verdict: Verdict, permit: Permit) -> Decision:
        """Until something that is plainly the commit has left, whatever the press sends to the site may be it."""
        assert self._commit
        self._travel(request)
        ours = site_of(request.url) in permit.merchant and verdict.rule not in (
            PART.rule,
            BACKGROUND.rule,
            "statistics",
        )
        if permit.spent or not ours or self._cause.doing == "nothing" or verdict.rule == "socket-feed":
            return Decision("pass", verdict)
        if request.reads and request.resource != "Document":
            self._commit.left |= request.resource in ("Fetch", "XHR")
            return Decision("pass", verdict)
        self._depart(id, self._commit)
        return Decision("commit", verdict)

    def _redirected(self, id: str, request: Request, verdict: Verdict, flight: _Flight, earlier: str) -> Decision:
        commit, permit = flight.commit, self._permit
        self._travel(request)
        if request.reads and earlier not in commit.unanswered:
            # The site has answered, and sends the browser on to its next page.
            self._flights[id] = flight
            return Decision("pass", verdict)
        if flight.redirects >= MOST_REDIRECTS or not permit or permit.excludes(request, verdict):
            commit.in_doubt = True
            self._report(commit, "sending")
            return Decision("fail", AGAIN)
        commit.unanswered.discard(earlier)
        self._depart(id, commit, flight.redirects + 1)
        return Decision("commit", verdict)

    def _travel(self, request: Request) -> None:
        permit, commit = self._permit, self._commit
        if permit and commit and permit.travels and request.resource == "Document":
            permit.trip |= {site_of(request.url)} - permit.merchant

    def _depart(self, id: str, commit: _Commit, redirects: int = 0) -> None:
        commit.unanswered.add(id)
        commit.left, self._flights[id] = True, _Flight(commit, redirects)
        self._report(commit, "sending")

    def _report_if_answered(self, commit: _Commit | None) -> None:
        if commit and not commit.unanswered and not commit.in_doubt:
            self._report(commit, "sent" if commit.left else "not_sent")

    def _report(self, commit: _Commit, state: State) -> None:
        refused = commit.refused and state == "sent"
        if commit.told != (state, refused):
            commit.told = state, refused
            self._standings.append(Standing(commit.number, state, commit.deal, commit.by_person, refused))
