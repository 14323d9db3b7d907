import pytest

from browser.routines.finding import candidates, choices
from browser.routines.routine import Target
from policies.controls import Control

JAZZ = Target(role="button", label="Book", near="Jazz Night €18 3 left", repeated=True)


def buttons(*rows, group=""):
    return [Control(role="button", label="Book", near=near, group=group) for near in rows]


def test_a_namesake_is_told_by_its_row_whatever_its_place_price_and_stock():
    found = candidates(JAZZ, buttons("Fado €15 New!", "Jazz Night €20 2 left New!"))
    assert [control.near for control in found] == ["Jazz Night €20 2 left New!"]


@pytest.mark.parametrize("rows", [("Fado €15",), ("Jazz Brunch €18", "Fado"), ("Jazz Night VIP €18", "Fado")])
def test_a_row_that_has_gone_is_not_replaced_by_the_nearest(rows):
    assert candidates(JAZZ, buttons(*rows)) == []


def test_the_same_time_on_another_day_is_not_the_same_slot():
    slot = Target(role="button", label="Book", near="10:11", group="Monday", repeated=True)
    assert candidates(slot, buttons("10:11", group="Tuesday") + buttons("11:10", group="Monday")) == []


def test_a_control_that_was_alone_and_now_has_a_twin_is_ambiguous():
    assert len(candidates(Target(role="button", label="Book", near="Room"), buttons("Suite", "Loft"))) == 2


def test_a_link_may_become_a_button_and_change_its_price_but_not_its_words():
    page = [Control(role="button", label="PAY €130.00"), Control(role="button", label="Pay later")]
    assert candidates(Target(role="link", label="Pay €120.00"), page) == page[:1]
    assert candidates(Target(role="button", label="Pay now"), page) == []


def test_a_choice_stays_within_its_own_question():
    page = [Control(role="radio", label="No", group=group) for group in ("Cot?", "Insurance?")]
    assert choices(Target(role="radio", label="Yes", group="Insurance?"), "no", page) == page[1:]
