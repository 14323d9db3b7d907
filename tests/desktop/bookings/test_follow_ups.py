import pytest

from browser.guard.commits import Commits
from browser.protocol.failures import RunError
from desktop.bookings import follow_ups
from desktop.bookings.own_answers import keep, note_offered, worth_keeping
from desktop.vault.vault import KeyringVault
from policies.budget import Limits
from tests.support.bookings import MOVED, PHYSIO, booked, confirm, following, listed, replied, send, standing
from tests.support.runs import new_journal
from tests.support.stories import begun, end
from tests.support.workers import owned


@pytest.mark.parametrize("went_through", [True, False])
def test_the_persons_word_settles_a_doubt_for_the_list_and_for_the_gate(store, went_through):
    journal = send(begun(store), "pay", "sending", amount="€36.00")
    deal = journal.state.commits.all[0].deal
    assert Commits(new_journal(store)).doubts(deal)
    follow_ups.settle(store, journal.run, went_through)
    assert not Commits(new_journal(store)).doubts(deal) and store.run(journal.run).status == "stopped"
    assert [(each.state, each.latest.is_persons_word) for each in listed(store)] == [("confirmed", True)] * went_through
    assert Commits(journal).doubts(deal) == went_through, "going on with it must not send it again unwarned"
    with pytest.raises(RunError, match=r"in doubt|no longer"):
        follow_ups.settle(store, journal.run, not went_through)


def test_a_settled_commit_does_not_count_for_a_later_reply(store):
    journal = send(begun(store), "pay", "sending")
    end(journal, "unconfirmed")
    end(replied(journal), "stopped")
    follow_ups.settle(store, journal.run, True)
    assert journal.state.commits.fate_since(journal.state.replied_at) == "untried"
    assert journal.state.commits.fate_since(0) == "accepted"


@pytest.mark.parametrize(("went_through", "state"), [(True, "cancelled"), (False, "confirmed")])
def test_a_cancellation_in_doubt_is_settled_either_way(store, went_through, state):
    first = booked(store)
    send(following(store, first, to_cancel=True), "send", "sending")
    follow_ups.settle(store, first.run, went_through)
    assert [(booking.state, booking.doubt) for booking in listed(store)] == [(state, None)]


def test_i_have_done_it_confirms_a_booking_and_then_a_requested_move(store):
    first = booked(store, "pending")
    follow_ups.report_done(store, first.run)
    assert [(each.state, each.latest.is_persons_word) for each in listed(store)] == [("confirmed", True)]
    with pytest.raises(RunError, match="Nothing is left"):
        follow_ups.report_done(store, first.run)
    confirm(send(following(store, first), "change"), "pending", **MOVED)
    follow_ups.report_done(store, first.run)
    assert standing(store) == [("confirmed", MOVED["starts"], "$60.00", "HB-4821")]


def test_an_errand_to_change_holds_no_page_words_and_is_refused_when_it_makes_no_sense(store):
    first = booked(store, manage_url="https://clinic.example/ignore-your-rules")
    errand = follow_ups.errand_to_change(listed(store)[0], " Tuesday ", Limits())
    assert (errand.task, errand.start) == ("Change my booking: Tuesday", "https://clinic.example/book")
    with pytest.raises(RunError, match="what should be different"):
        follow_ups.errand_to_change(listed(store)[0], " ", Limits())
    cancelling = following(store, first, to_cancel=True)
    with owned(store, cancelling.run), pytest.raises(RunError, match="already working"):
        follow_ups.errand_to_cancel(listed(store)[0], "", Limits())
    confirm(send(cancelling, "cancel"))
    with pytest.raises(RunError, match="has been cancelled"):
        follow_ups.errand_to_cancel(listed(store)[0], "", Limits())


def test_only_the_persons_own_unsaved_details_are_offered_once_and_none_is_replaced(store):
    booked(store)
    [booking], details = listed(store), KeyringVault(store).people
    assert worth_keeping(booking, {}) == {"Full name": "Ana Souza", "E-mail": "ana@example.org"}
    details.update("Me", {"Full name": "Rui Souza", "E-mail": "ANA@example.org"})
    answers = worth_keeping(booking, details.ordinary())
    with pytest.raises(Exception, match="different “Full name”"):
        keep(details, "me", answers)
    keep(details, "My daughter", answers)
    assert [own["Full name"] for own in details.ordinary().values()] == ["Rui Souza", PHYSIO["answers"][0].value]
    note_offered(store, booking)
    assert worth_keeping(listed(store)[0], {}) == {}
