from datetime import UTC, datetime, time

import pytest

from policies.schedule.spoken import read_moment, read_repeat, read_time
from policies.schedule.triggers import Hourly, Monthly, Weekly

FRIDAY = datetime(2027, 1, 1, 10)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("9:00", time(9)), ("7pm", time(19)), ("12 a.m.", time(0)), ("18h30", time(18, 30)), ("noon", time(12))],
)
def test_times_are_read_as_people_write_them(text, meant):
    assert read_time(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("11:00", datetime(2027, 1, 1, 11)),
        ("9:00", datetime(2027, 1, 2, 9)),
        ("Friday 9:00", datetime(2027, 1, 8, 9)),
        ("Friday 11:00", datetime(2027, 1, 1, 11)),
        ("sexta-feira 11h", datetime(2027, 1, 1, 11)),
        ("next Friday 11:00", datetime(2027, 1, 8, 11)),
        ("next fri 11:00", datetime(2027, 1, 8, 11)),
        ("this Friday at 11:00:00", datetime(2027, 1, 1, 11)),
        ("7pm on Sunday", datetime(2027, 1, 3, 19)),
        ("March 14th 19:00", datetime(2027, 3, 14, 19)),
        ("Sun 14 Mar 2027 19:00", datetime(2027, 3, 14, 19)),
        ("sat midnight", datetime(2027, 1, 2, 0)),
        ("14 March 2027, 7 pm", datetime(2027, 3, 14, 19)),
        ("14/03/2027 9:00", datetime(2027, 3, 14, 9)),
        ("tomorrow at 7 pm", datetime(2027, 1, 2, 19)),
        ("2027-03-14T08:30", datetime(2027, 3, 14, 8, 30)),
    ],
)
def test_a_moment_is_the_next_one_of_that_name(text, meant):
    assert read_moment(text, FRIDAY) == meant


@pytest.mark.parametrize(
    "text",
    [
        "7",
        "25:00",
        "13pm",
        "friday",
        "03/04/2027 9:00",
        "27-03-28 9:00",
        "friday 7",
        "19:00 am",
        "2027-02-30 9:00",
        "",
        "soon",
        "14 March 2027",
    ],
)
def test_a_doubtful_moment_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match=r"like|as in"):
        read_moment(text, FRIDAY)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Tuesdays", Weekly(days=(1,), at=time(9))),
        ("thu, mon and tues", Weekly(days=(0, 1, 3), at=time(9))),
        ("weekday", Weekly(days=(0, 1, 2, 3, 4), at=time(9))),
        ("daily", Weekly(days=tuple(range(7)), at=time(9))),
        ("every day", Weekly(days=tuple(range(7)), at=time(9))),
        ("Mon-Fri", Weekly(days=(0, 1, 2, 3, 4), at=time(9))),
        ("Monday to Friday", Weekly(days=(0, 1, 2, 3, 4), at=time(9))),
        ("segunda-feira a sexta-feira", Weekly(days=(0, 1, 2, 3, 4), at=time(9))),
        ("working days", Weekly(days=(0, 1, 2, 3, 4), at=time(9))),
        ("sat – mon, wed", Weekly(days=(0, 2, 5, 6), at=time(9))),
        ("weekly on tue/thu", Weekly(days=(1, 3), at=time(9))),
        ("15th of the month", Monthly(day=15, at=time(9))),
        ("hourly", Hourly(hours=1, since=datetime(2027, 1, 1, 9, tzinfo=UTC))),
        ("month on the 15th", Monthly(day=15, at=time(9))),
        ("month on the last day", Monthly(day=31, at=time(9))),
        ("6 hours", Hourly(hours=6, since=datetime(2027, 1, 1, 9, tzinfo=UTC))),
    ],
)
def test_repeats_need_no_cron(text, meant):
    assert read_repeat(text, "9:00", FRIDAY.replace(tzinfo=UTC), None) == meant


@pytest.mark.parametrize(
    "text",
    ["0 9 * * 2", "month on the 32nd", "0 hours", "", "fortnight", "mon-", "mon-wed-fri", "other monday", "weekly"],
)
def test_a_repeat_that_makes_no_sense_is_refused(text):
    with pytest.raises(ValueError, match=r"not a repeat|must be from|which day"):
        read_repeat(text, "9:00", FRIDAY.replace(tzinfo=UTC), None)


def test_a_weekday_that_is_not_the_dates_is_refused():
    with pytest.raises(ValueError, match="weekday"):
        read_moment("Friday 14 March 2027 19:00", FRIDAY)
