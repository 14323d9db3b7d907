import pytest

from policies.permits import LIFETIME, Permit
from policies.risk.request import Cause, judge_request
from policies.risk.request_body import Request
from tests.support.deals import SHOP, deal_of

TOUR = "#Tour|Total €12.00"


def permit_for(deal, **more):
    return Permit(deal, since=0, merchant=frozenset({"shop.example"}), input=1, **more)


def covers(permit, *lines):
    found = []
    for method, path in map(str.split, lines):
        request = Request(method, SHOP + path)
        verdict = judge_request(request, Cause("pressing", page=SHOP))
        found.append(permit.cover(request, verdict, 100))
        if found[-1] == "commit":
            permit.note_sent(request, verdict, 0)
    return found


@pytest.mark.parametrize(
    ("label", "lines", "expected"),
    [
        ("Delete", ["DELETE /photos/11", "DELETE /photos/12"], ["commit", "again"]),
        ("Delete", ["POST /payments"], ["another"]),
        ("Send message", ["POST /charges"], ["another"]),
        ("Send message", ["POST /messages", "POST /orders"], ["commit", "another"]),
        ("Send message", ["POST /validate", "POST /messages", "POST /status"], ["follows", "commit", "follows"]),
    ],
)
def test_a_yes_covers_one_write_of_its_own_kind(label, lines, expected):
    assert covers(permit_for(deal_of("Harbour at dusk", label)), *lines) == expected


def test_a_subscription_is_covered_only_where_the_deal_shows_one():
    deals = deal_of(TOUR), deal_of(f"{TOUR}|Renews monthly")
    assert [covers(permit_for(deal), "POST /subscriptions") for deal in deals] == [["another"], ["commit"]]


def test_a_banks_button_is_covered_once_and_only_for_the_same_sum():
    permit = permit_for(deal_of(TOUR), trip={"bank.example"})
    tries = [(TOUR, "bank.example"), ("Total €90.00", "bank.example"), (TOUR, "other.example")]
    assert [permit.covers_press(deal_of(text), site) for text, site in tries] == [True, False, False]
    permit.note_press("bank.example")
    assert not permit.covers_press(deal_of(TOUR), "bank.example")


def test_it_runs_out():
    assert [permit_for(deal_of(TOUR)).lasts(now) for now in (LIFETIME - 1, LIFETIME)] == [True, False]
