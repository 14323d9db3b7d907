import calendar
from datetime import date

import pytest

from policies.calendars import Piece, cells_in
from policies.geometry import Box

TODAY = date(2026, 12, 30)
ENGLISH, FRENCH = "Mo Tu We Th Fr Sa Su", "lun. mar. mer. jeu. ven. sam. dim."


def month(year, number, heading, weekdays=ENGLISH, left=0, corners=False, grid=1):
    pieces = [Piece(heading, Box(left + 80, 0, 120, 20))]
    pieces += [Piece(name, Box(left + 40 * at, 30, 30, 20)) for at, name in enumerate(weekdays.split())]
    for at, day in enumerate(calendar.Calendar().itermonthdates(year, number)):
        if corners or day.month == number:
            box = Box(left + 40 * (at % 7), 60 + 30 * (at // 7), 30, 20)
            pieces.append(Piece(str(day.day), box, pressable=True, grid=grid))
    return pieces


def own_days(pieces):
    return [cell.day for cell in cells_in(pieces, TODAY).values() if not cell.outside]


@pytest.mark.parametrize(
    ("heading", "weekdays"),
    [("April 2027", ENGLISH), ("avril 2027", FRENCH), ("April", ENGLISH), ("2027-04", ""), ("abril de 2027", "")],
)
def test_each_number_gets_its_date_and_its_namesake_in_a_corner_is_another_month_s(heading, weekdays):
    pieces = month(2027, 4, heading, weekdays, corners=True)
    assert own_days(pieces) == [date(2027, 4, day) for day in range(1, 31)]
    assert [cell.day for at, cell in cells_in(pieces, TODAY).items() if pieces[at].text == "29"] == [
        date(2027, 3, 29),
        date(2027, 4, 29),
    ]


def test_two_months_side_by_side_each_take_their_own_heading():
    found = own_days([*month(2027, 1, "January 2027"), *month(2027, 2, "February 2027", left=320, grid=2)])
    assert (found[0], found[-1], len(found)) == (date(2027, 1, 1), date(2027, 2, 28), 59)


@pytest.mark.parametrize("heading", ["May 2027", "Pick a day"])
def test_a_heading_that_the_weekdays_contradict_or_none_gives_no_dates(heading):
    assert not cells_in(month(2027, 4, heading), TODAY)


def test_seats_under_a_show_s_month_are_no_calendar():
    seats = [Piece(str(n + 1), Box(40 * (n % 10), 60 + 30 * (n // 10), 30, 20), grid=1) for n in range(30)]
    assert not cells_in([Piece("April 2027", Box(80, 0, 120, 20)), *seats], TODAY)
