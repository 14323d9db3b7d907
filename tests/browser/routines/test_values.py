from datetime import date

import pytest

from browser.routines.routine import Input, RoutineError
from browser.routines.values import TwoDays, UnknownOrder, for_site

TUESDAY = date(2027, 5, 4)
DAY = Input(name="Day", kind="date", written="DD/MM/YYYY")
PRICE = Input(name="Price", kind="number", written=",")
TICK = Input(name="Cot", kind="tick")


@pytest.mark.parametrize(
    ("given", "text", "typed"),
    [
        (DAY, "next Tuesday", "11/05/2027"),
        (DAY, "Friday", "07/05/2027"),
        (DAY, "próxima terça-feira", "11/05/2027"),
        (DAY, "tomorrow", "05/05/2027"),
        (DAY, "in 2 weeks", "18/05/2027"),
        (DAY, "2027-01-02 00:00:00", "02/01/2027"),
        (DAY, "3 de março de 2027", "03/03/2027"),
        (DAY, "May 3rd, 2027", "03/05/2027"),
        (DAY, "5/13/85", "13/05/1985"),
        (DAY, "", ""),
        (PRICE, "1,234.5", "1234,5"),
        (PRICE, "1 234,50", "1234,50"),
        (TICK, "Sim", "yes"),
        (TICK, "", "no"),
        (Input(name="Sex", kind="choice", options=("Feminino",)), "FEMININO", "Feminino"),
        (Input(name="Phone"), " 007 ", "007"),
    ],
)
def test_a_value_is_written_as_the_site_writes_it(given, text, typed):
    assert for_site(given, text, TUESDAY) == typed


@pytest.mark.parametrize(
    ("given", "text"),
    [
        (DAY, "31/02/2027"),
        (DAY, "soon"),
        (PRICE, "1.234"),
        (PRICE, "many"),
        (TICK, "perhaps"),
        (Input(name="Mail", kind="email"), "ana"),
        (Input(name="Name", required=True), " "),
    ],
)
def test_a_value_that_cannot_work_names_its_input(given, text):
    with pytest.raises(RoutineError, match=given.name):
        for_site(given, text, TUESDAY)


def test_a_date_that_could_be_two_days_is_a_question():
    with pytest.raises(TwoDays, match="2 January 2027 or 1 February 2027"):
        for_site(DAY, "01/02/2027", TUESDAY)


def test_a_site_whose_order_is_unknown_gets_only_the_date_that_was_recorded():
    unsure = Input(name="Born", kind="date", written="??/??/YYYY", value="01/02/1990")
    assert for_site(unsure, "01/02/1990", TUESDAY) == "01/02/1990"
    with pytest.raises(UnknownOrder):
        for_site(unsure, "1990-03-04", TUESDAY)
