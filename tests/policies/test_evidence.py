import pytest

from policies.budget import Tokens, price
from policies.evidence import code_between, quoted

PAGE = "Thank you!\nYour “booking” is   confirmed.\nReference AB-4821\nPix: 00020126ABCD 5204 6304FF1E\nesta\u0301 confirmada"


@pytest.mark.parametrize(
    ("quotation", "found"),
    [
        ('your "booking" is confirmed', "Your “booking” is confirmed"),
        ("Reference AB-482", None),
        ("", None),
        ("está confirmada", "esta\u0301 confirmada"),
    ],
)
def test_a_quotation_is_found_in_the_pages_own_spelling(quotation, found):
    assert quoted(quotation, PAGE) == found


def test_a_payment_code_is_cut_from_the_page_by_its_ends():
    assert code_between("00020126", "04FF1E", PAGE) == "00020126ABCD 5204 6304FF1E"
    assert code_between("00020126", "000000", PAGE) is None


def test_an_unknown_model_costs_the_dearest_price():
    used = Tokens(1e6, 1e6, 1e6, 1e6)
    assert (price("claude-sonnet-5-5", used), price("claude-next", used)) == pytest.approx((14.6, 73.5))
