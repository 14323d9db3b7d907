"""What stands after each kind of ending."""

import pytest

from browser.protocol.events import Plan, Started
from browser.protocol.records import LastPage, TakenOver
from tests.support.bookings import (
    DAY,
    MOVED,
    MOVED_TO,
    PHYSIO,
    booked,
    confirm,
    following,
    listed,
    replied,
    send,
    standing,
)  # fmt: skip
from tests.support.stories import begun, end
from tests.support.workers import owned

AS_BOOKED = (PHYSIO["starts"], "$60.00", "HB-4821")
AS_MOVED = (MOVED["starts"], "$60.00", "HB-4821")


@pytest.fixture(params=["a reply", "the form", "an errand that names it"])
def follow_up(request, store):
    """Books, and gives a way to send something about that booking."""
    first = booked(store)

    def sending(kind, **more):
        if request.param == "a reply":
            return send(replied(first), kind, **more)
        if request.param == "the form":
            return send(following(store, first, kind == "cancel"), kind, **more)
        return send(begun(store, "Sort out my physio"), kind, shown=("Booking HB-4821",), **more)

    return sending


def test_a_change_keeps_the_facts_that_it_did_not_touch_and_every_receipt(store, follow_up):
    confirm(follow_up("change"), **MOVED)
    [booking] = listed(store)
    assert standing(store) == [("confirmed", *AS_MOVED)]
    assert (booking.facts.what, booking.where) == ("Physiotherapy", "São Bento Clinic")
    assert [attempt.receipt.starts for attempt in booking.attempts] == [PHYSIO["starts"], MOVED["starts"]]


def test_a_cancellation_keeps_the_facts(store, follow_up):
    confirm(follow_up("cancel"), reference="CX-1", amount="$5.00")
    assert standing(store) == [("cancelled", *AS_BOOKED)]


@pytest.mark.parametrize("kind", ["change", "cancel"])
def test_what_is_only_requested_or_in_doubt_or_refused_leaves_it_standing(store, follow_up, kind):
    end(follow_up(kind, refused=True), "unconfirmed")
    assert standing(store) == [("confirmed", *AS_BOOKED)] and not listed(store)[0].needs_person
    end(follow_up(kind), "unconfirmed")
    assert standing(store) == [("confirmed", *AS_BOOKED)] and listed(store)[0].doubt
    confirm(follow_up(kind), "pending", **MOVED)
    [booking] = listed(store)
    assert standing(store) == [("pending", *AS_BOOKED)] and not booking.doubt
    assert booking.requested.facts.starts == MOVED["starts"]


def test_a_follow_up_that_sent_nothing_is_only_in_its_history(store):
    first = booked(store)
    end(following(store, first, to_cancel=True), "failed")
    confirm(replied(first, "When is the next free hour?"), **MOVED)
    assert standing(store) == [("confirmed", *AS_BOOKED)] and len(listed(store)[0].attempts) == 3
    assert store.runs_without_booking() == []


def test_a_move_with_no_hour_keeps_the_hour_and_a_fee_is_not_the_price(store):
    first = booked(store, cancel_by="the day before", cancel_until=f"{DAY}")
    moved = {"when": "that Friday", "starts": f"{MOVED_TO}", "amount": "$10.00", "effect": "changed"}
    confirm(send(replied(first), "pay", amount="$10.00"), **moved)
    assert standing(store) == [("confirmed", f"{MOVED_TO}T14:00:00", "$60.00", "HB-4821")]
    assert listed(store)[0].facts.cancel_by is None, "it was for the old day"


def test_cancelling_and_booking_anew_is_one_move(store):
    confirm(send(send(replied(booked(store)), "book"), "cancel"), reference="HB-5000", **MOVED)
    assert standing(store) == [("confirmed", MOVED["starts"], "$60.00", "HB-5000")]


def test_the_checker_tells_a_removed_extra_from_a_cancellation_but_cannot_cancel_with_a_payment(store):
    first = booked(store)
    confirm(send(replied(first), "delete"), effect="changed", evidence="The insurance was removed")
    confirm(send(replied(first), "pay"), effect="cancelled", evidence="Thank you for paying")
    assert standing(store) == [("confirmed", *AS_BOOKED)]
    confirm(send(replied(first), "send"), effect="cancelled", evidence="ჯავშანი გაუქმებულია")
    assert standing(store) == [("cancelled", *AS_BOOKED)]


def test_a_second_booking_hides_no_first(store):
    first = booked(store)
    confirm(send(replied(first, "And one for Rui")), reference="HB-4822", **MOVED)
    confirm(send(following(store, first)), effect="made", when="Later", starts=f"{MOVED_TO}T11:00")
    booked(store, when="Later still", starts=f"{MOVED_TO}T12:00")
    hours = [booking.facts.starts[-5:] for booking in listed(store) if booking.state == "confirmed"]
    assert hours == ["14:00", "10:00", "11:00", "12:00"]


def test_a_cancellation_goes_to_the_booking_that_it_names_and_to_none_by_guess(store):
    first = booked(store)
    confirm(send(replied(first, "And one for Rui")), reference="HB-4822", **MOVED)
    confirm(send(begun(store, "Cancel the newsletter"), "cancel"))
    confirm(send(begun(store, "Cancel"), "cancel", site="other.example"), site="other.example", reference="HB-4821")
    assert [(state, reference) for state, _, _, reference in standing(store)][:2] == [
        ("confirmed", "HB-4821"),
        ("confirmed", "HB-4822"),
    ]
    confirm(send(replied(first, "Cancel mine"), "cancel", shown=(f"Physiotherapy, {PHYSIO['when']}",)))
    assert [booking.facts.reference for booking in listed(store) if booking.state == "confirmed"] == ["HB-4822"]


def test_a_payment_in_a_later_errand_completes_its_order_and_stays_with_it(store):
    booked(store, "pending", to_do="Pay")
    paying = confirm(send(begun(store, "Pay it"), "pay"), reference="HB-4821", payment="paid")
    assert standing(store) == [("confirmed", *AS_BOOKED)] and listed(store)[0].facts.payment == "paid"
    end(replied(paying), "failed")
    assert standing(store) == [("confirmed", *AS_BOOKED)]


@pytest.mark.parametrize(
    ("kind", "state", "read", "status", "states"),
    [
        ("pay", "sending", False, None, ["maybe"]),
        ("pay", "sent", False, None, ["maybe"]),
        ("pay", "sent", True, "unconfirmed", ["maybe"]),
        ("pay", "sent", False, "failed", ["maybe"]),
        ("pay", "sent", True, "stopped", ["maybe"]),
        ("pay", "sending", True, "failed", ["maybe"]),
        ("pay", "sent", True, "failed", []),
        ("pay", "not_sent", False, None, []),
        ("send", "sent", False, "stopped", []),
    ],
)
def test_what_was_sent_and_not_accounted_for_is_in_doubt(store, kind, state, read, status, states):
    journal = send(begun(store), kind, state, item="Jazz Night", date=f"{DAY:%d %B %Y}, 20:00", amount="€36.00")
    if read:
        journal.write(LastPage(text="", url=""))
    if status:
        end(journal, status)
    assert standing(store) == [(state, f"{DAY}T20:00", "€36.00", None) for state in states]


def test_a_commit_is_in_no_doubt_while_its_run_lives_and_none_after_a_second_try_is_confirmed(store):
    journal = send(begun(store), "pay", "sending")
    with owned(store, journal.run):
        assert listed(store) == []
    assert [booking.state for booking in listed(store)] == ["maybe"]
    journal.write(Started(task="Again"))
    confirm(send(journal, "pay"), **PHYSIO)
    assert standing(store) == [("confirmed", *AS_BOOKED)]


def test_a_booking_made_by_hand_counts_and_a_message_an_answer_and_the_practice_do_not(store):
    for commits in (True, False):
        journal = begun(store)
        journal.write(Plan(steps=(), commits=commits))
        journal.write(TakenOver())
        confirm(journal, **PHYSIO)
    confirm(send(begun(store), "send"))
    confirm(send(begun(store, kind="practice"), "pay"), **PHYSIO)
    assert standing(store) == [("confirmed", *AS_BOOKED)] and len(store.runs_without_booking()) == 3
