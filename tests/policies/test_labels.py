import pytest

from policies.risk.labels import without_need


@pytest.mark.parametrize(
    ("label", "bare"),
    [
        ("Name *", "Name"),
        ("Name (required)", "Name"),
        ("Name(required)", "Name"),
        ("Name, required:", "Name"),
        ("Telefone (opcional)", "Telefone"),
        ("Name (as on the card)", "Name (as on the card)"),
        ("Required", "Required"),
    ],
)
def test_a_label_loses_only_its_word_of_need(label, bare):
    assert without_need(label) == bare
