from datetime import date

import pytest

from policies.controls import Control
from policies.newest import is_a_past_paper, newest

TODAY = date(2027, 3, 10)


def links(*rows):
    return [Control(role="link", label="Download", near=row, ref=f"ref_{place}") for place, row in enumerate(rows)]


@pytest.mark.parametrize(
    "rows",
    [
        ("Invoice January 2027 paid", "Invoice December 2026 paid", "Invoice February 2027 due"),
        ("Fatura de novembro de 2026", "Fatura de dezembro de 2026", "Fatura de janeiro de 2027"),
        ("Invoice 2026-12-01", "Statement 2027-03-01", "Invoice 2027-02-01"),
        ("Invoice 15/01/2027", "Invoice 12/01/2027", "Invoice 01/02/2027"),
        ("Invoice 2026-140", "Invoice 2027-009", "Invoice 2027-010"),
    ],
)
def test_the_newest_of_its_kind_is_found_wherever_it_stands(rows):
    listed = links(*rows)
    assert newest(listed[0], listed, TODAY) == newest(listed[0], listed[::-1], TODAY) == [listed[-1]]


def test_dates_that_read_two_ways_and_twins_leave_it_open():
    for rows in (("Invoice 01/02/2027", "Invoice 02/01/2027"), ("Invoice March 2027",) * 2):
        assert len(newest(links(*rows)[0], links(*rows), TODAY)) == 2


def test_only_what_is_dated_and_past_is_a_paper():
    rows = links("Invoice 1 March 2027", "Class on 1 April 2027", "Terms of use")
    assert [is_a_past_paper(row, TODAY) for row in rows] == [True, False, False]
