import pytest

from browser.protocol.vault import VaultError
from desktop.store.vault import Detail
from desktop.vault.vault import KeyringVault
from policies.private_details import DetailName
from policies.secrets import MASK
from tests.support.desk import empty_keyring
from tests.support.stored import on_disk


@pytest.fixture
def details(store):
    return KeyringVault(store).people


def test_several_people_are_kept_with_me_first_and_fields_of_their_own(details, keyring):
    details.update("Ana", {"CPF": "529.982.247-25"})
    details.update("me", {"email": "a@example.org", "city": "Porto", "Country": "Portugal"})
    details.update("Me", {"E-Mail": "b@example.org"})
    assert list(details.all().items()) == [
        ("Me", {"E-mail": "b@example.org", "Town": "Porto", "Country": "Portugal"}),
        ("Ana", {"CPF": "529.982.247-25"}),
    ]
    assert details.home_town() == "Porto, Portugal"


@pytest.mark.parametrize("fields", [{"Bank password": "walnut"}, {"Senha": "x"}, {"Cartão": "4242 4242 4242 4242"}])
def test_a_secret_is_not_taken_as_a_detail_and_nothing_is_lost(details, fields):
    details.update("Me", {"Town": "Porto"})
    with pytest.raises(VaultError, match="Save it as a"):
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


PASSPORT = DetailName("Me", "Passport number")


def as_released(store, **fields):
    with store.session(write=True) as session:
        session.add_all(Detail(person="Me", label=label, value=value) for label, value in fields.items())


def test_a_private_detail_is_in_the_keyring_alone_and_a_marked_one_stays_there(details, keyring, home):
    details.update("Me", {"Town": "Porto", "Passport number": "ZX9081726"})
    details.update("Me", {"Phone": "912 000 111"}, private=True)
    details.update("Me", {"phone": "912 000 222"})
    assert details.ordinary() == {"Me": {"Town": "Porto"}}
    assert [details.value(name) for name in details.private()] == ["ZX9081726", "912 000 222"]
    assert b"ZX9081726" not in on_disk(home) and b"912 000" not in on_disk(home)
    details.save("Me", details.all()["Me"], was="Me")
    assert details.private() == [PASSPORT] and details.ordinary()["Me"]["Phone"] == "912 000 222"


def test_details_of_the_release_move_whole_and_leave_no_trace(details, store, keyring, home):
    stored = {"Town": "Porto", "Passport number": "ZX9081726", "Kreditkarte": "4242424242424242"}
    as_released(store, **stored)
    assert details.all() == {"Me": stored}
    assert b"ZX9081726" not in on_disk(home) and b"4242424242" not in on_disk(home)


def test_with_no_keyring_an_old_private_detail_stays_hidden_and_a_new_one_is_refused(details, store):
    as_released(store, **{"Passport number": "ZX9081726"})
    details.save("Me", details.all()["Me"] | {"Town": "Porto"}, was="Me")
    assert (details.ordinary(), details.private()) == ({"Me": {"Town": "Porto"}}, [PASSPORT])
    with pytest.raises(VaultError, match="keyring"):
        details.update("Me", {"Town": "Braga", "Passport number": "AB1234567"})
    assert details.all() == {"Me": {"Passport number": "ZX9081726", "Town": "Porto"}}


def test_a_detail_that_cannot_be_read_is_not_overwritten_by_its_mask(details, keyring, keyring_bus):
    details.update("Me", {"Passport number": "ZX9081726"})
    empty_keyring(keyring_bus)
    details.save("Me", {"Town": "Porto", "Passport number": MASK}, was="Me")
    with pytest.raises(VaultError, match="no longer in your keyring"):
        details.value(PASSPORT)
