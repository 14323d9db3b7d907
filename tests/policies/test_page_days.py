from datetime import date

import pytest

from policies.page_days import days_named, settled, without_days

TODAY = date(2026, 12, 30)


def days(text):
    return [day.isoformat() for _, day in settled(days_named(text, TODAY))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tuesday 12 January, 18:00", ["2027-01-12"]),
        ("Jan 12th, 2028", ["2028-01-12"]),
        ("terça-feira, 12 de janeiro", ["2027-01-12"]),
        ("Di., 12.01.", ["2027-01-12"]),
        ("mar 12 ene", ["2027-01-12"]),
        ("Mar 12 Mar 13", ["2027-03-12", "2027-03-13"]),
        ("20 December", ["2026-12-20"]),
        ("01/02/2027 02/02/2027 03/02/2027", ["2027-02-01", "2027-02-02", "2027-02-03"]),
        ("02/01/2027 02/02/2027 02/03/2027", ["2027-02-01", "2027-02-02", "2027-02-03"]),
        ("01/02/2027", []),
        ("3/4 full, from 12.50", []),
        ("You may 10 am", []),
        ("30 February 2027", []),
    ],
)
def test_a_page_s_days_are_read_or_left_alone(text, expected):
    assert days(text) == expected


def test_a_row_keeps_its_hour_and_its_name_when_its_day_is_taken_out():
    assert without_days("Tue, 12 Jan 2027 · 18:00 Yoga", TODAY) == "18:00 Yoga"
