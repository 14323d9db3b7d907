from datetime import date

import pytest

from policies.moments import borne_out, moment_in, times_in

TODAY = date(2027, 1, 5)


@pytest.mark.parametrize(
    ("when", "iso"),
    [
        ("Friday 1 January 2027, 20:00", "2027-01-01T20:00"),
        ("Sun, Jan. 24, 2027 at 7 pm", "2027-01-24T19:00"),
        ("24 Jan 2027 19:00 pm", "2027-01-24T19:00"),
        ("24 Jan 2027 00:00", "2027-01-24T00:00"),
        ("24 Jan 2027 20:75", None),
        ("24/01/2027", "2027-01-24"),
        ("01/02/2027 10:00", None),
        ("3 May", None),
    ],
)
def test_a_receipt_gets_a_calendar_date_only_when_there_is_no_doubt(when, iso):
    assert moment_in(when, TODAY) == iso


@pytest.mark.parametrize(
    ("given", "words", "iso"),
    [
        ("2027-02-01T10:00", "01/02/2027 10:00", "2027-02-01T10:00:00"),
        ("2027-05-03T19:00", "3 May, 7:00 to 9:00 pm", "2027-05-03T19:00:00"),
        ("2027-01-06T19:00", "tomorrow evening", "2027-01-06T19:00:00"),
        ("2027-05-04T19:00", "3 May 2027 at 19:00", "2027-05-03T19:00"),
        ("2027-05-03T18:00", "3 May 2027 at 19:00", "2027-05-03T19:00"),
        ("", "3 May 2027", "2027-05-03"),
        ("0001-01-01", "soon", None),
    ],
)
def test_a_models_reading_counts_only_where_code_reads_nothing_else(given, words, iso):
    assert borne_out(given, words, TODAY) == iso


@pytest.mark.parametrize(
    ("around", "iso"), [("Begin: 2:00 PM", "2027-01-12T14:00:00"), ("Begin: 3:00 PM", "2027-01-12")]
)
def test_an_hour_that_the_site_never_showed_is_left_out(around, iso):
    assert borne_out("2027-01-12T14:00", "01/12/2027", TODAY, around) == iso


@pytest.mark.parametrize(
    ("text", "times"),
    [("Total €12.30", set()), ("36.00", set()), ("18.30 €12.50", {(18, 30)}), ("19:30 EUR 12", {(19, 30)})],
)
def test_a_price_is_no_time(text, times):
    assert times_in(text) == times
