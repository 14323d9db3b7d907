import pytest

from browser.driver.choosing import Option, choose
from browser.protocol.failures import ActionError

TIMES = [
    Option("Saturday: 10:00", "sa10", group="Saturday"),
    Option("Sunday: 10:00", "su10", group="Sunday"),
    Option("12:00", "su12", group="Sunday"),
]


@pytest.mark.parametrize("wanted", ["Sunday: 10:00", "sunday 10:00", "Sunday, 10:00", "10:00 (Sunday)"])
def test_a_twin_is_named_by_its_group(wanted):
    assert choose(TIMES, wanted) == [1]


def test_a_group_may_be_named_without_need_but_not_wrongly():
    assert choose(TIMES, "Sunday 12:00") == [2]
    with pytest.raises(ActionError, match="no such option"):
        choose(TIMES, "Saturday 12:00")


@pytest.mark.parametrize("options", [TIMES, [Option("10:00", "sa10"), Option("10:00", "su10")]])
def test_twins_are_never_guessed(options):
    with pytest.raises(ActionError, match="Several"):
        choose(options, "10:00")


def test_an_option_that_is_listed_twice_is_no_twin():
    assert choose([Option("Spain", "es"), Option("Peru", "pe"), Option("Spain", "es")], "Spain") == [0]
