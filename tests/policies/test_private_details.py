import pytest

from policies.private_details import DetailName, holds_card_number, is_private, referred_to
from policies.secret_fields import SecretField, detail_option, fitted


@pytest.mark.parametrize(
    "detail",
    [
        "Full name=Ana Reis", "E-mail=ana1234567@example.org", "Phone number=+55 11 91234-5678", "Postcode=4000-123",
        "State or region=SP", "Date of birth=1961-05-03", "Endereço=Rua das Flores 12", "Post code=SW1A 1AA",
        "Straße=Hauptstraße 5", "Work e-mail=a@example.org", "Street address=12 High Street, Flat 3",
    ],
)  # fmt: skip
def test_names_addresses_and_phones_are_ordinary(detail):
    assert not is_private(*detail.split("="))


@pytest.mark.parametrize(
    "detail",
    [
        "Passport number=ZX9081726", "NIF=287654321", "Mother's maiden name=Lima", "Company number=503504564",
        "Allergies=nuts", "Паспорт name=4510", "Number=1", "Phone PIN=1234", "Name=529.982.247-25",
        "Address=PT50 0002 0123 1234 5678 9015 4", "Phone=4242 4242 4242 4242",
    ],
)  # fmt: skip
def test_all_else_is_private_by_its_label_or_its_value(detail):
    assert is_private(*detail.split("="))


def test_a_card_number_is_known_by_its_value():
    cards = ["4242.4242.4242.4242", "Visa 4242 4242 4242 4242 08/29 737", "3782 822463 10005", "４２" * 8]
    others = ["4242424242424243", "DE89 4242 4242 4242 4242 00", "+49 151 23456787", "529.982.247-25"]
    assert [text for text in cards + others if holds_card_number(text)] == cards


def test_a_reference_names_one_persons_detail():
    for name in (DetailName("Me", "Tax: PT"), DetailName("My son", "CPF")):
        assert referred_to(name.reference) == name
    assert referred_to("{Full name}") is None


def test_a_detail_is_spelled_for_its_field():
    short = SecretField(origin="https://inn.example", type="text", longest=11, options=(("A-", "1"), ("A+", "2")))
    assert fitted("529.982.247-25", short) == "52998224725" and fitted("12-34", short) == "12-34"
    assert (detail_option("a+", short), detail_option("B+", short)) == (1, None)
