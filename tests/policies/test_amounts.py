from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.amounts import amounts_in

LOCALES = ["en_US", "en_GB", "en_IN", "pt_BR", "pt_PT", "es_ES", "fr_FR", "de_DE", "de_CH", "it_IT", "nl_NL"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, 10**9), st.sampled_from(LOCALES), st.sampled_from(["EUR", "BRL", "GBP", "CHF"]))
def test_a_sum_is_read_as_any_locale_writes_it(cents, locale, currency):
    value = Decimal(cents) / 100
    [amount] = amounts_in(f"Total: {format_currency(value, currency, locale=locale)} today")
    assert (amount.money.value, amount.money.currency) == (value, currency)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("R$ 1.234,50", "1234.50"),
        ("1 234,50 €", "1234.50"),
        ("$1,234.50", "1234.50"),
        ("12€50", "12.50"),
        ("€1.234", "1234"),
    ],
)
def test_common_spellings(text, value):
    assert [amount.money.value for amount in amounts_in(text)] == [Decimal(value)]


@pytest.mark.parametrize(("text", "values"), [("Room 1204", []), ("€10 or €20", [10, 20]), ("free", [])])
def test_only_numbers_with_a_currency_are_sums(text, values):
    assert [amount.money.value for amount in amounts_in(text)] == values
