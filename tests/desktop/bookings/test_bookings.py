"""Listing, searching and deleting."""

import random
from datetime import date, timedelta

from sqlalchemy import event

from desktop.bookings.bookings import Bookings
from desktop.system.clock import local_now
from desktop.ui.errands.overview import read_overview
from tests.support.bookings import DAY, MOVED, booked, confirm, following, listed, replied, send, standing
from tests.support.stored import on_disk
from tests.support.stories import begun, end


def on(days, hour="14:00"):
    return {"what": f"{days} {hour}", "reference": None, "starts": f"{date.today() + timedelta(days)}T{hour}"}


def test_what_needs_the_person_comes_first_then_the_soonest_and_the_past_lies_below(store):
    for facts in (on(9), on(-1), on(2, "15:00"), on(0, "00:00"), on(-30), on(2, "09:00")):
        booked(store, **facts)
    booked(store, "pending", **on(40))
    confirm(send(replied(booked(store, **on(1))), "cancel"))
    bookings, now = Bookings(store), local_now() + timedelta(seconds=1)
    assert [each.facts.what for each in bookings.ahead(now)] == ["40 14:00", "0 00:00", "2 09:00", "2 15:00", "9 14:00"]
    assert [each.facts.what for each in bookings.behind(now)] == ["1 14:00", "-1 14:00", "-30 14:00"]


def test_search_finds_a_business_a_person_or_a_reference_however_it_is_typed(store):
    booked(store)
    booked(store, task="A table", what="Dinner", business="Rosa", place=None, reference="100", answers=())
    for sought in ("sao bento", "SOUZA ana", "hb4821", "HB-4821", " harbour "):
        assert [each.facts.what for each in listed(store, sought)] == ["Physiotherapy"], sought
    assert not listed(store, "rosa souza") and not listed(store, "' OR 1=1 --") and not listed(store, "%")


def test_deleting_an_errand_never_brings_an_old_state_back(store, home):
    first = booked(store)
    failed = end(following(store, first), "failed")
    cancelled = confirm(send(following(store, first, to_cancel=True), "cancel"))
    Bookings(store).delete_runs(failed)
    assert [booking.state for booking in listed(store)] == ["cancelled"]
    Bookings(store).delete_runs(cancelled.run)
    assert listed(store) == [] and [run.id for run in store.runs_without_booking()] == [first.run]
    Bookings(store).delete_runs(first.run)
    assert b"souza" not in on_disk(home).lower()


def test_a_damaged_run_spoils_no_other_booking(store):
    damaged, _ = booked(store), booked(store, **MOVED)
    with store.session(write=True) as session:
        session.connection().exec_driver_sql("UPDATE record SET body = '{' WHERE run = ?", (damaged.run,))
    assert [booking.facts.starts for booking in listed(store)] == [MOVED["starts"]]


def test_the_index_is_the_same_whenever_it_is_made(store):
    luck, journals = random.Random(7), []
    for number in range(40):
        kind, earlier = luck.choice(["book", "change", "cancel"]), luck.choice(journals or [None])
        if kind == "book" or earlier is None:
            journals.append(booked(store, luck.choice(["done", "pending"]), reference=f"HB-{number:04}"))
        else:
            journal = send(replied(earlier) if luck.random() < 0.5 else following(store, earlier), kind)
            confirm(journal, **MOVED) if luck.random() < 0.6 else end(journal, "unconfirmed")
        step_by_step = standing(store) if number % 3 == 0 else None
    with store.session(write=True) as session:
        session.connection().exec_driver_sql("DELETE FROM booking")
        session.connection().exec_driver_sql("UPDATE run SET listed_as = ''")
    assert standing(store) == step_by_step and {state for state, *_ in step_by_step} >= {"cancelled", "confirmed"}


def test_the_first_page_reads_no_more_of_a_longer_history(store):
    def work_after(more):
        for _ in range(more):
            for day in (DAY, date(2020, 1, 1)):
                booked(store, starts=f"{day}", reference=None)
            end(begun(store), "failed")
        read_overview(store, "", 2)
        steps.clear()
        read_overview(store, "", 2)
        return len(steps)

    steps = []
    count = lambda connection, *_: connection.set_progress_handler(lambda: steps.append(1), 1)  # noqa: E731
    with store.database.connection() as connection:
        event.listen(connection.engine, "checkout", count)
    short = work_after(4)
    assert 0 < work_after(8) <= short * 1.02
