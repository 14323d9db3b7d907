import pytest

from policies.budget import Tokens, price
from policies.evidence import code_between, evidence

PAGE = "Thank you!\nYour “booking” is   confirmed.\nReference AB-4821\nPix: 00020126ABCD 5204 6304FF1E\nName: It is all booked"


@pytest.mark.parametrize(
    ("quotation", "found"),
    [
        ('your "booking" is confirmed', "Your “booking” is confirmed"),
        ("Reference AB-482", None),
        ("you", None),
        ("", None),
        ("It is all booked", None),
    ],
)
def test_evidence_is_the_pages_own_words_and_never_a_scrap_or_what_was_typed(quotation, found):
    assert evidence(quotation, PAGE, ["It is all booked"]) == found


def test_a_payment_code_is_cut_from_the_page_by_its_ends():
    assert code_between("00020126", "04FF1E", PAGE) == "00020126ABCD 5204 6304FF1E"
    assert code_between("00020126", "000000", PAGE) is None


def test_an_unknown_model_costs_the_dearest_known_price():
    used = Tokens(1e6, 1e6, 1e6, 1e6)
    assert (price("claude-sonnet-5-5", used), price("claude-next", used)) == pytest.approx((14.6, 29.2))
