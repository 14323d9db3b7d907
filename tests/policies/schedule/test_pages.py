from datetime import timedelta

import pytest

from policies.schedule.pages import calls_for_errand, rest, see
from policies.schedule.triggers import PageWatch


def watch(**options):
    return PageWatch(url="https://clinic.example/slots", **options)


def calls(watched, *texts):
    seen, called = None, []
    for text in texts:
        before, seen = seen, see(watched, seen, text)
        called.append(calls_for_errand(watched, before, seen))
    return called


def test_a_phrase_calls_once_each_time_that_it_appears():
    texts = ("Unavailable", "One AVAILABLE", "Two available", "None", "available")
    assert calls(watch(phrase="available"), *texts) == [False, True, False, False, True]


def test_a_phrase_that_was_never_there_has_not_gone():
    assert calls(watch(phrase="sold out", gone=True), "Tickets", "Sold\nout", "Tickets") == [False, False, True]


def test_a_ticking_clock_is_no_change_but_a_new_slot_is():
    texts = ("At 10:00:01, 2 minutes ago. 9:30", "At 10:15:07, 17 minutes ago. 9:30", "At 10:30:00, 1 hour ago. 9:45")
    assert calls(watch(), *texts) == [False, False, True]


def test_a_page_that_differs_every_time_stops_calling():
    assert calls(watch(), *"abcdef") == [False, True, True, True, False, False]


def test_failures_double_the_rest_and_a_site_may_ask_for_more():
    assert [rest(watch(), n, 0) // timedelta(minutes=1) for n in (0, 1, 2, 99)] == [15, 30, 60, 360]
    assert rest(watch(), 1, 0, timedelta(hours=2)) == timedelta(hours=2)


def test_nobody_can_look_more_often_than_every_five_minutes():
    with pytest.raises(ValueError, match="at most every 5 minutes"):
        watch(minutes=4)
