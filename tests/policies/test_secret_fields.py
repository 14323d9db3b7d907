import pytest

from policies.secret_fields import SecretField, expiry_option, expiry_text, is_protected, objection

MONTHS = "Jan Fev Mar Abr Mai Jun Jul Ago Set Out Nov Dez"


def field(type="text", origin="https://shop.example", **more):
    return SecretField(origin=origin, type=type, **more)


@pytest.mark.parametrize("origin", ["https://a.example", "http://127.0.0.1:8", "http://a.localhost", "http://[::1]"])
def test_https_and_loopback_are_protected(origin):
    assert is_protected(origin) and objection("password", field("password", origin)) is None


@pytest.mark.parametrize("origin", ["http://a.example", "http://localhost.a.example", "http://10.0.0.1", "null", ""])
def test_nothing_goes_where_it_could_be_read_on_the_way(origin):
    assert "https" in objection("username", field(origin=origin))


@pytest.mark.parametrize("type", ["text", "email", "search", "select", ""])
def test_a_password_goes_only_in_a_password_field(type):
    assert "password field" in objection("password", field(type))


@pytest.mark.parametrize(
    ("item", "described", "typed"),
    [
        ("card_expiry", {}, "08/39"),
        ("card_expiry", {"hint": "MM / YY"}, "08 / 39"),
        ("card_expiry", {"hint": "MM / YY", "longest": 5}, "08/39"),
        ("card_expiry", {"hint": "Validade (MM/AAAA)"}, "08/2039"),
        ("card_expiry", {"longest": 4}, "0839"),
        ("card_expiry", {"type": "month"}, "2039-08"),
        ("card_expiry", {"type": "number"}, "0839"),
        ("card_expiry_month", {}, "08"),
        ("card_expiry_year", {}, "2039"),
        ("card_expiry_year", {"hint": "JJ"}, "39"),
    ],
)
def test_an_expiry_date_is_spelled_as_the_field_asks(item, described, typed):
    assert expiry_text(item, 8, 2039, field(**described)) == typed


@pytest.mark.parametrize(
    ("item", "texts", "index"),
    [
        ("card_expiry_month", ["Month", *(f"{month:02}" for month in range(1, 13))], 8),
        ("card_expiry_month", MONTHS.split(), 7),
        ("card_expiry_month", ["Mês", *MONTHS.split()], 8),
        ("card_expiry_year", ["38", "39"], 1),
        ("card_expiry_year", ["2030", "2031"], None),
    ],
)
def test_the_expiry_is_found_in_a_list(item, texts, index):
    assert expiry_option(item, 8, 2039, field("select", options=[(text, "") for text in texts])) == index
