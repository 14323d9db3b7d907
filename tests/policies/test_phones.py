import pytest

from policies.phones import after_code, code_alone, doubt


def test_a_code_is_found_only_where_no_number_follows():
    assert [code_alone(held) for held in ("+351 ", "+7 (___) ___-__", "+351 912", "")] == ["+351", "+7", "", ""]


def test_only_the_fields_own_code_is_left_out():
    numbers = "+351 912 345 678", "00351912345678", "912345678", "+44 7400 123456"
    assert [after_code("+351", number) for number in numbers] == ["912345678"] * 3 + [None]


@pytest.mark.parametrize(
    ("wanted", "held", "code", "words"),
    [
        ("912345678", "+912 345 678", "", "took its first digits"),
        ("351912345678", "+351 351912345678", "+351", "twice"),
        ("+447400123456", "+351 +447400123456", "+351", "two country codes"),
        ("+447400123456", "+351 447400123456", "+351", "two country codes"),
        ("+447400123456", "07400 123456", "", "is not in it"),
    ],
)
def test_a_lost_or_doubled_code_is_told_of(wanted, held, code, words):
    assert words in doubt(wanted, held, code)


@pytest.mark.parametrize("wanted", ["912345678", "+351912345678", "00351912345678"])
def test_a_whole_number_raises_no_doubt(wanted):
    assert doubt(wanted, "+351 912 345 678", "+351") == ""
