import sys
import threading

import pytest

from browser.protocol.vault import SignIn, VaultError
from desktop.store.vault import SealedSignIn
from desktop.vault.cards import new_card, read_expiry
from desktop.vault.logins import new_login, place_of, read_seed
from desktop.vault.system import KeyringError, SystemKeyring
from desktop.vault.vault import KeyringVault
from tests.support.desk import empty_keyring
from tests.support.stored import in_keyring, on_disk

SEED = "JBSWY3DPEHPK3PXP" * 2
VISA = "4242 4242 4242 4242"
SESSION = SignIn(cookies=({"name": "id", "value": "walnut-cookie"},))


def password(vault):
    [account] = vault.logins.all()
    return vault.logins.get(account).password.get_secret_value()


def fill(vault):
    vault.logins.add("inn.example", "ana", "walnut-password", SEED)
    vault.cards.save(new_card(VISA, "08/39", "737"))
    vault.set_api_key("walnut-key")
    vault.sign_ins.save("inn.example", SESSION)


def test_no_secret_reaches_the_disk(vault, home):
    fill(vault)
    assert (password(vault), vault.api_key()) == ("walnut-password", "walnut-key")
    assert vault.sign_ins.get("inn.example") == SESSION
    assert not any(secret in on_disk(home) for secret in (b"walnut", b"424242424242", SEED.encode()))


def test_wiping_leaves_nothing_of_ours_and_all_of_everyone_elses(vault, keyring):
    keyring.set_password("Mail", "ana", "theirs")
    fill(vault)
    vault.people.update("Me", {"Town": "Porto"})
    vault.wipe()
    assert in_keyring(keyring) == [b"theirs"]
    assert not (vault.logins.all() or vault.cards.all() or vault.people.all() or vault.sign_ins.sites())


def test_a_long_password_is_kept_exactly_in_parts_that_fit_a_windows_credential(vault, keyring):
    long = ' é"\\😀' * 300
    vault.logins.add("inn.example", "ana", long)
    assert password(vault) == long
    assert max(len(part.decode().encode("utf-16")) for part in in_keyring(keyring)) <= 2560


def test_a_new_password_replaces_the_old_in_the_keyring_and_keeps_the_seed(vault, keyring):
    vault.logins.add("inn.example", "ana", "first", SEED)
    vault.logins.save(new_login("https://www.inn.example/login", "ana", "second"))
    [item] = in_keyring(keyring)
    assert password(vault) == "second" and SEED.encode() in item


def test_a_keyring_that_fails_half_way_keeps_the_old_password(vault, store, keyring):
    class Failing(SystemKeyring):
        def set(self, name, text):
            if name.endswith("-1"):
                raise KeyringError("locked")
            super().set(name, text)

    vault.logins.add("inn.example", "ana", "first")
    with pytest.raises(KeyringError):
        KeyringVault(store, Failing()).logins.save(new_login("inn.example", "ana", "x" * 2000))
    assert password(vault) == "first"
    vault.wipe()
    assert in_keyring(keyring) == []


def test_editing_a_login_keeps_what_was_left_empty_and_never_overwrites_another(vault):
    vault.logins.add("inn.example", "ana", "hers", SEED)
    moved = vault.logins.change(vault.logins.all()[0], "inn.example", "ana.lima")
    assert password(vault) == "hers" and vault.logins.all() == [moved.account] and moved.seed
    vault.logins.add("inn.example", "rui", "his")
    with pytest.raises(VaultError, match="already has"):
        vault.logins.change(moved.account, "inn.example", "rui")
    with pytest.raises(VaultError, match="already has"):
        vault.logins.add("inn.example", "rui", "other")


def test_removing_a_login_signs_out_of_its_site(vault):
    fill(vault)
    vault.remove_login(vault.logins.all()[0])
    assert vault.logins.all() == vault.sign_ins.sites() == []


def test_a_password_deleted_from_the_keyring_by_hand_is_reported(vault, keyring_bus):
    fill(vault)
    empty_keyring(keyring_bus)
    with pytest.raises(VaultError, match="no longer in your keyring"):
        password(vault)
    assert vault.api_key() is None and vault.sign_ins.get("inn.example") is None


def test_a_sign_in_copied_to_another_sites_name_does_not_open(vault, store):
    vault.sign_ins.save("inn.example", SESSION)
    with store.session(write=True) as session:
        session.add(SealedSignIn(site="lnn.example", sealed=session.get(SealedSignIn, "inn.example").sealed))
    assert vault.sign_ins.get("lnn.example") is None


@pytest.mark.parametrize(("replaced", "words"), [(False, "no keyring running"), (True, "switched off or replaced")])
def test_without_the_systems_keyring_nothing_is_saved(store, home, monkeypatch, replaced, words):
    if not replaced:
        if sys.platform != "linux":
            pytest.skip("the system's own keyring would answer")
        monkeypatch.delenv("PYTHON_KEYRING_BACKEND")
    vault = KeyringVault(store)
    for save in (lambda: fill(vault), lambda: vault.sign_ins.save("inn.example", SESSION)):
        with pytest.raises(KeyringError, match=words):
            save()
    assert vault.logins.all() == [] and b"walnut" not in on_disk(home)


def test_an_unlock_window_that_nobody_answers_is_explained(keyring, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(type(keyring.get_keyring()), "get_password", lambda *_: answered.wait())
    with pytest.raises(KeyringError, match="locked"):
        SystemKeyring(patience=0.05).get("anything")
    answered.set()


def test_the_environments_key_is_used_and_never_stored(vault, keyring, monkeypatch):
    monkeypatch.setenv("HANDRAIL_API_KEY", "from-outside")
    assert vault.api_key() == "from-outside" and in_keyring(keyring) == []


@pytest.mark.parametrize(
    ("address", "place"),
    [
        (" HTTPS://WWW.Inn.co.uk/login?x=1", ("inn.co.uk", "")),
        ("mail.inn.example:8443", ("inn.example", "mail.inn.example")),
        ("ana.github.io", ("ana.github.io", "")),
        ("https://inn.example@other.example", ("other.example", "")),
    ],
)
def test_an_address_is_read_as_a_site_and_a_host(address, place):
    assert place_of(address) == place


@pytest.mark.parametrize("address", ["", "my bank", "bank", "ana@inn.example", "android://abc@com.inn/"])
def test_what_is_no_web_address_is_refused(address):
    with pytest.raises(VaultError):
        place_of(address)


def test_a_seed_is_read_from_a_set_up_key_or_a_qr_address():
    assert read_seed("jbsw y3dp ehpk 3pxp " * 2) == read_seed(f"otpauth://totp/Inn:ana?secret={SEED}&issuer=Other")
    for wrong in ("123456", f"otpauth://hotp/x?secret={SEED}", f"otpauth://totp/x?secret={SEED}&period=0"):
        with pytest.raises(VaultError, match="set-up key"):
            read_seed(wrong)


@pytest.mark.parametrize("written", ["08/39", "8/2039", "0839", "08 - 39", "2039-08"])
def test_an_expiry_date_is_read_in_its_usual_spellings(written):
    assert read_expiry(written) == (8, 2039)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (("4242 4242 4242 4243", "08/39"), "mistyped"),
        ((VISA, "13/39"), "expiry date"),
        ((VISA, "01/20"), "expired"),
        ((VISA, "08/39", "12"), "security code"),
        ((VISA, "08/39", "", "", f"Visa {VISA}"), "not kept secret"),
    ],
)
def test_a_wrong_card_is_refused_with_the_reason(given, words):
    with pytest.raises(VaultError, match=words):
        new_card(*given)


def test_a_card_never_replaces_another_of_the_same_name(vault):
    vault.cards.save(new_card(VISA, "08/39", name="Ours"))
    with pytest.raises(VaultError, match="already called"):
        vault.cards.save(new_card("5555555555554444", "08/39", name="Ours"))
    assert vault.cards.all() == [("Ours", "4242")]
