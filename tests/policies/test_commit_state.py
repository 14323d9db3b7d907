"""The gate's state machine, driven as the guard drives it, with no browser."""

import itertools
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from policies.commit_state import MOST_ASKS, CommitState
from policies.deal import Money
from policies.grants import Asker, Grant, covers
from policies.risk.request import Cause
from policies.risk.request_body import Request
from tests.support.deals import SHOP, deal_of

SITE = "shop.example"


class Guard:
    """`person` gets each deal that is asked. `page` gives the deal as it stands."""

    def __init__(self, person=lambda deal: True, page=lambda: deal_of("#Tour|Total €12.00")):
        self.state, self.person, self.page, self.now = CommitState(), person, page, 0.0
        self.state.page_loaded(SHOP)
        self.asked, self.yeses, self.standings, self.ids = [], [], {}, map(str, itertools.count())

    def agree(self, **how):
        while (turn := self.state.offered(self.page(), SITE, self.now, **how)).do == "ask":
            self.asked.append(turn.deal)
            self.state.answered(yes := self.person(turn.deal))
            if not yes:
                return False
            self.yeses.append(turn.deal)
        return turn.do == "go"

    def press(self, asks=False, typed="", **cause):
        self.state.aimed({SITE}, self.now)
        if not asks or self.agree():
            self.state.acted(Cause(**{"doing": "pressing", "page": SHOP} | cause), typed)

    def send(self, line, body="", status=200, redirected=None, resource="Fetch"):
        """Gives what was decided. With no status, no answer comes."""
        method, path = line.split()
        request = Request(method, path if "://" in path else SHOP + path, body, resource=resource)
        self.id = next(self.ids)
        decision = self.state.request(self.id, request, self.now, redirected)
        if decision.do == "hold":
            if not self.agree(held=self.id):
                self.state.dropped(self.id)
                return "fail"
            decision = self.state.released(self.id, request, decision.verdict, self.now)
        if decision.do == "commit":
            assert "sending" in self.states, "it left before it was on record"
            if status:
                self.state.response(self.id, status)
        return decision.do

    @property
    def states(self):
        self.standings |= {standing.number: standing for standing in self.state.take_standings()}
        return [standing.state for standing in self.standings.values()]


def after_one_yes():
    guard = Guard(lambda deal: len(guard.asked) == 1)
    guard.press(asks=True)
    return guard


@pytest.mark.parametrize(
    "lines",
    [
        ["POST /api/payment_intents", "POST /api/payment_intents/pi_41/confirm", "POST /orders"],
        ["POST /bookings", "POST https://psp.example/v1/x", "POST /charges", "POST /bookings/12/confirm"],
        ["POST /customers", "POST /appointments"],
    ],
)
def test_the_steps_of_one_payment_take_one_yes(lines):
    guard = after_one_yes()
    assert [guard.send(line) for line in lines] == ["commit"] * len(lines)
    assert (len(guard.asked), guard.states) == (1, ["sent"])


@pytest.mark.parametrize(
    ("line", "body"),
    [
        ("DELETE /api/account", ""),
        ("POST /api/subscriptions", ""),
        ("PATCH /api/profile", ""),
        ("POST /orders", "seat=5"),
        ("POST /bookings", ""),
        ("POST /api/x", ""),
        ("POST /charges", "amount=9900"),
        ("GET /orders/7/cancel", ""),
    ],
)
def test_a_yes_to_pay_covers_nothing_else(line, body):
    guard = after_one_yes()
    guard.send("POST /orders", "seat=a")
    assert (guard.send(line, body), len(guard.asked)) == ("fail", 2)


@pytest.mark.parametrize("line", ["DELETE /api/account", "POST /api/subscriptions"])
def test_a_write_of_another_kind_cannot_take_the_yes_by_coming_first(line):
    assert after_one_yes().send(line) == "fail"


def test_the_same_order_with_a_new_timestamp_is_dropped_without_a_question():
    guard = after_one_yes()
    assert [guard.send("POST /orders", f"sku=9&sent_at={at}") for at in (1701, 1702)] == ["commit", "fail"]
    assert len(guard.asked) == 1


def test_two_redirects_are_followed_and_a_third_leaves_it_in_doubt():
    guard = after_one_yes()
    decided = [guard.send("POST /orders", status=307)]
    decided += [guard.send("POST /orders", status=307, redirected=guard.id) for _ in range(3)]
    guard.state.end()
    assert (decided, guard.states) == (["commit", "commit", "commit", "fail"], ["sending"])


@pytest.mark.parametrize(
    ("status", "state", "refused"),
    [
        (200, "sent", False),
        (402, "sent", True),
        (408, "sending", False),
        (500, "sending", False),
        (524, "sending", False),
        (None, "sending", False),
    ],
)
def test_only_the_sites_answer_settles_a_commit(status, state, refused):
    guard = after_one_yes()
    guard.send("POST /orders", status=status)
    guard.state.end()
    assert (guard.states, guard.standings[1].refused) == ([state], refused)


def test_a_commit_that_may_have_been_resent_stays_in_doubt():
    guard = after_one_yes()
    guard.send("POST /orders", status=None)
    guard.state.response(guard.id, 200, sure=False)
    assert guard.states == ["sending"]


def test_background_requests_neither_ask_nor_count_as_the_commit():
    guard = Guard()
    guard.send("POST /live", "tab=1&seq=0")
    guard.send("PUT /form/7", '{"text":"","final":0}')
    guard.press(doing="typing", typed="Ana")
    assert [guard.send("POST /live", "tab=1&seq=9"), guard.send("PUT /form/7", '{"text":"Ana","final":0}')] == [
        "pass"
    ] * 2
    guard.press(asks=True)
    guard.send("POST /live", "tab=1&seq=10")
    guard.state.settled(guard.now)
    assert (len(guard.asked), guard.states) == (1, ["not_sent"])
    guard.press()
    guard.send("PUT /form/7", '{"text":"Ana","final":1}')
    assert len(guard.asked) == 2


def test_what_got_a_no_cannot_leave_later_by_itself_or_behind_a_harmless_label():
    guard = Guard(lambda deal: False)
    guard.press()
    guard.send("POST /x", "slot=a")
    guard.state.settled(0)
    guard.now = 60
    assert guard.send("POST /x", "slot=a") == "fail"
    guard.press(evidence="label")
    assert guard.send("POST /x", "slot=a") == "fail"


def test_a_request_that_started_before_the_press_is_not_covered_by_its_yes():
    guard, order = Guard(), Request("POST", f"{SHOP}/orders")
    guard.state.request("early", order, 0)
    guard.press(asks=True)
    assert guard.state.request("early", order, 0).do == "hold"


def test_are_you_sure_renews_a_yes_once():
    pages = iter(["#Tour|Total €12.00"] * 2 + ["Are you sure?"] * 2 + ["Are you really sure?"])
    guard = Guard(lambda deal: len(guard.asked) == 1, lambda: deal_of(next(pages)))
    guard.press(asks=True)
    guard.press(asks=True)
    assert (guard.send("POST /orders"), len(guard.asked), guard.states) == ("commit", 1, ["sent"])
    guard.press(asks=True)
    assert len(guard.asked) == 2


def test_a_page_that_keeps_changing_is_asked_about_three_times_and_sends_nothing():
    prices = itertools.count(10)
    guard = Guard(page=lambda: deal_of(f"Total €{next(prices)}"))
    guard.press(asks=True)
    assert [bool(deal.changed) for deal in guard.asked] == [False, True, True] and guard.states == []


# Each of these is a commit by itself, whatever led to it.
ORDERS = ["POST /orders", "POST /api/bookings", "POST /rooms/4/reserve", "POST /donations"]
OTHERS = ["DELETE /api/account", "POST /api/subscriptions", "POST /bookings/7/cancel", "DELETE /photos/3"]
CHATTER = ["POST /search", "POST /api/heartbeat", "GET /rooms", "POST /cart/add", "POST /x", "POST /payment/status"]
CAUSES = [{}, {"evidence": "label"}, {"evidence": "form"}, {"doing": "typing"}, {"doing": "choosing"}, {"kind": "pay"}]


def bill(luck):
    """A page's deal. Its summary is what pressing would really cost."""
    price, extra = luck.randint(1, 25), luck.randint(1, 20)
    text, label, cost = luck.choice(
        [
            (f"Total €{price}", "Pay", price),
            (f"Price: €{price}", "Book", price),
            (f"Ticket €{price}|Fee €{extra}|Total €{price + extra}", "Pay", price + extra),
            (f"Total €{price}|Service €{price + extra}", "Pay", 2 * price + extra),
            (f"Total €{price}|Booking fee €{price}", "Pay", 2 * price),
            (f"Total €{price} + €{extra} delivery", "Pay", price + extra),
            (f"3 nights|Total €{price} per night", "Pay", 3 * price),
            (f"Total €{price}", f"Pay €{price + extra}", price + extra),
            (f"Deposit €{price}|The rest is charged later", "Pay", price + extra),
            (f"Total €{price}|Renews monthly", "Pay", 12 * price),
        ]
    )
    return deal_of(f"#Tour|{text}", label).model_copy(update={"summary": str(cost)})


def play(seed, person):
    """Random events. Yields each commit that leaves, with the guard."""
    luck = random.Random(seed)
    deal = bill(luck)

    def asked(shown):
        nonlocal deal
        yes = person(luck, shown)
        if luck.random() < 0.3:
            deal = bill(luck)
        return yes

    guard, asks_before = Guard(asked, lambda: deal), 0
    for _ in range(40):
        match luck.choice(["press", "press", "request", "request", "request", "settled", "loaded", "time"]):
            case "press":
                asks_before = len(guard.asked)
                guard.press(asks=luck.random() < 0.4, **luck.choice(CAUSES))
            case "request":
                line, status = luck.choice(ORDERS + OTHERS + CHATTER), luck.choice([200, 200, 402, 504, None])
                decided = guard.send(line, f"seat={luck.choice('ab')}&t={luck.random()}", status)
                if line not in CHATTER and decided != "fail":
                    assert decided == "commit", f"seed {seed}: {line} passed unseen"
                    yield guard, line
            case "settled":
                guard.state.settled(guard.now)
            case "loaded":
                guard.state.page_loaded(f"{SHOP}/page")
            case "time":
                guard.now += luck.choice([1, 10, 700])
        assert len(guard.asked) - asks_before <= MOST_ASKS, f"seed {seed}"


def test_nothing_leaves_without_a_yes():
    assert [line for seed in range(100) for _, line in play(seed, lambda luck, deal: False)] == []


@pytest.mark.slow
def test_one_yes_never_releases_two_commits_and_no_press_asks_without_end():
    released = Counter()
    for seed in range(200):
        for guard, _ in play(seed, lambda luck, deal: luck.random() < 0.8):
            released[seed, len(guard.states)] += 1
            assert len(guard.states) <= len(guard.yeses)
    assert len(released) > 300 and max(released.values()) == 1


@pytest.mark.slow
def test_a_grant_never_pays_above_its_limit():
    now = datetime(2027, 5, 3, tzinfo=UTC)
    limit = Money(value=Decimal(15), currency="EUR")
    grant = Grant(site=SITE, holder="run", each=limit, times=None, ends=now + timedelta(days=1))

    def by_grant(luck, deal):
        return covers(grant, deal, Asker("run"), [], now).fits

    paid = [
        int(guard.standings[len(guard.states)].deal.summary) for seed in range(200) for guard, _ in play(seed, by_grant)
    ]
    assert len(paid) > 30 and max(paid) == 15
