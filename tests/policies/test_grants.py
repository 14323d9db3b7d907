from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from policies.deal import Deal, Money
from policies.grants import Asker, Grant, covers, is_counted, is_over, remembered, spent, use_of

TUESDAY = datetime(2027, 3, 23, 9, tzinfo=ZoneInfo("Europe/Lisbon"))
ASKER = Asker("run", "yoga")


def euros(value):
    return Money(value=Decimal(value), currency="EUR")


def grant(**changes):
    terms = {"site": "gym.example", "holder": "yoga", "each": euros(15), "ends": TUESDAY + timedelta(days=90)}
    return Grant(**terms | changes)


def deal(price="15", **changes):
    priced = {"amount": f"€{price}", "total": euros(price)} if price else {}
    facts = {"kind": "pay", "site": "gym.example", "summary": "Pay", "label": "Pay", "item": "Yoga at 9:15"}
    return Deal(**facts | priced | changes)


def fits(terms, asked, uses=(), now=TUESDAY):
    return covers(terms, asked, ASKER, uses, now).fits


def test_the_limit_holds_to_the_cent():
    assert fits(grant(), deal("15.00"))
    assert covers(grant(), deal("15.01"), ASKER, (), TUESDAY) == (False, "EUR 15.01 is over your limit of EUR 15.00")


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (deal(site="other.example"), "different site"),
        (deal(None), "could not be read"),
        (deal(None, amount="fifteen"), "could not be read"),
        (deal("-5"), "could not be read"),
        (deal(total=Money(value=Decimal(1), currency="GBP")), "in GBP"),
        (deal(recurring="every month"), "repeating charge"),
        (deal(extras=("Towel hire",)), "ticked an extra"),
        (deal(maybe_sent=True), "may already have been sent"),
        (deal(resembles="gyn.example"), "looks like"),
        (deal(kind="delete"), "kind of step"),
        (deal(kind="cancel"), "kind of step"),
        (deal(kind="card"), "your card"),
    ],
)
def test_what_the_person_did_not_foresee_still_asks(asked, reason):
    fit = covers(grant(), asked, ASKER, (), TUESDAY)
    assert not fit.fits
    assert reason in fit.reason


def test_it_answers_only_for_its_own_errand_and_until_its_end():
    assert not fits(grant(holder="pilates"), deal())
    assert not fits(grant(ends=TUESDAY), deal())
    assert is_over(grant(ends=TUESDAY), (), TUESDAY)


def test_with_no_limit_it_covers_only_what_is_free():
    assert fits(grant(each=None), deal(None, kind="book"))
    assert fits(grant(each=None), deal("0"))
    assert not fits(grant(each=None), deal("1"))
    assert not fits(grant(each=None), deal(None, kind="pay"))


def test_once_a_week_starts_afresh_on_monday_and_not_when_the_clock_is_set_back():
    weekly, uses = grant(per="week"), [use_of(deal(), "earlier", TUESDAY)]
    assert not fits(weekly, deal(), uses, TUESDAY + timedelta(days=5, hours=14))
    assert fits(weekly, deal(), uses, TUESDAY + timedelta(days=5, hours=15))
    assert not fits(weekly, deal(), uses, TUESDAY - timedelta(days=30))


def test_one_run_cannot_spend_it_twice_on_the_same_thing():
    uses = [use_of(deal(), "run", TUESDAY)]
    assert not fits(grant(times=5), deal(), uses)
    assert fits(grant(times=5), deal(item="Yoga at 18:00"), uses)


@pytest.mark.parametrize(("naming", "found"), [("yoga 9:15", True), ("YÓGA", True), ("15:09", False), ("yog", False)])
def test_named_words_must_stand_whole_on_the_page(naming, found):
    assert fits(grant(naming=naming), deal()) == found


def test_opening_the_site_and_filling_the_card_do_not_use_it_up():
    with_card = grant(kinds=("pay", "card"))
    for kind in ("site", "card"):
        assert fits(with_card, deal(None, kind=kind))
        assert not is_counted(with_card, deal(None, kind=kind))


def test_an_allowed_site_opens_and_does_nothing_more():
    allowed = remembered(deal(None, kind="site"))
    assert fits(allowed, deal(None, kind="site"))
    assert not fits(allowed, deal(None, kind="send"))


def test_dont_ask_again_covers_that_step_alone_and_never_a_price():
    step = deal(None, kind="send", signature="POST /note")
    quiet = remembered(step)
    assert fits(quiet, step)
    assert not fits(quiet, deal(None, kind="send", signature="POST /order"))
    assert not fits(quiet, deal("1", kind="send", signature="POST /note"))
    assert remembered(deal("1", kind="send", signature="POST /note")) is None


@pytest.mark.parametrize("changes", [{"ends": None}, {"holder": None}, {"times": 0}, {"each": euros(-1)}])
def test_an_unbounded_yes_cannot_be_made(changes):
    with pytest.raises(ValueError, match="validation error"):
        grant(**changes)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 120), st.decimals(0, 30, places=2)), max_size=50), st.integers(1, 3))
@example([(0, Decimal("15.01")), (0, Decimal(15))], 3).via("the limit for each")
@example([(0, Decimal(1))] * 3 + [(168, Decimal(1))], 2).via("the times a week")
@example([(168, Decimal(15))] * 4 + [(168, Decimal("0.01"))], 1).via("the total")
@example([(90 * 24 - 1, Decimal(1)), (1, Decimal(1))], 3).via("the end")
def test_no_run_of_offers_gets_past_any_limit(offers, times):
    terms, uses, now = grant(times=times, per="week", total=euros(60)), [], TUESDAY
    for number, (hours, price) in enumerate(offers):
        now += timedelta(hours=hours)
        this_week = [use for use in uses if use.at.isocalendar()[:2] == now.isocalendar()[:2]]
        affordable = price <= 15 and sum(use.amount for use in uses) + price <= 60
        accepted = fits(terms, deal(str(price)), uses, now)
        assert accepted == (affordable and len(this_week) < times and now < terms.ends)
        if accepted:
            uses.append(use_of(deal(str(price)), f"run {number}", now))
    weeks = [use.at.isocalendar()[:2] for use in uses]
    assert spent(uses) <= 60
    assert all(use.amount <= 15 and use.at < terms.ends for use in uses)
    assert all(weeks.count(week) <= times for week in weeks)
