import pytest

from browser.protocol.vault import VaultError
from desktop.vault.details import Details


@pytest.fixture
def details(store):
    return Details(store)


def test_several_people_are_kept_with_me_first_and_fields_of_their_own(details):
    details.update("Ana", {"CPF": "529.982.247-25"})
    details.update("me", {"email": "a@example.org", "city": "Porto", "Country": "Portugal"})
    details.update("Me", {"E-Mail": "b@example.org"})
    assert list(details.all().items()) == [
        ("Me", {"E-mail": "b@example.org", "Town": "Porto", "Country": "Portugal"}),
        ("Ana", {"CPF": "529.982.247-25"}),
    ]
    assert details.home_town() == "Porto, Portugal"


@pytest.mark.parametrize("fields", [{"Bank password": "walnut"}, {"Senha": "x"}, {"Visa": "4242 4242 4242 4242"}])
def test_a_secret_is_not_taken_as_a_detail_and_nothing_is_lost(details, fields):
    details.update("Me", {"Town": "Porto"})
    with pytest.raises(VaultError, match="shown to Claude"):
        details.save("Me", fields, was="Me")
    assert details.all() == {"Me": {"Town": "Porto"}}


def test_renaming_someone_never_overwrites_someone_else(details):
    details.save("Ana", {"Town": "Porto"})
    details.save("Rui", {"Town": "Braga"})
    with pytest.raises(VaultError, match="already someone"):
        details.save("ana", {"Town": "Braga"}, was="Rui")
    details.save("Rui Lima", {"Town": "Braga"}, was="Rui")
    assert list(details.all()) == ["Ana", "Rui Lima"]


def test_one_detail_or_a_whole_person_is_removed(details):
    details.update("Ana", {"Town": "Porto", "Phone": "1"})
    details.remove("ana", "city")
    assert details.all() == {"Ana": {"Phone": "1"}}
    with pytest.raises(VaultError, match="no detail"):
        details.remove("Ana", "Town")
    details.remove("Ana")
    assert details.all() == {}
