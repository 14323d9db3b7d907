import sys
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPlainTextEdit, QPushButton

from browser.protocol.vault import Account, SignIn
from desktop.ui.kit.background import idle
from desktop.ui.vault.logins import MOST_SHOWN
from desktop.ui.vault.page import VaultPage
from desktop.vault.vault import KeyringVault


class Visitor:
    """Finds things by the name that a screen reader would say, in the open dialog if there is one."""

    def __init__(self, qtbot, vault, tab):
        self._qtbot, self.page = qtbot, VaultPage(SimpleNamespace(vault=vault, start=None))
        qtbot.addWidget(self.page)
        self.page.tabs.setCurrentIndex(tab)
        self.page.show()
        self.settle()

    @property
    def dialog(self):
        return next(iter(self._shown(self.page, QDialog)), None)

    @property
    def words(self):
        return "\n".join(label.text() for label in self._shown(self.dialog or self.page, QLabel))

    def settle(self):
        self._qtbot.waitUntil(idle, timeout=30_000)
        self._qtbot.wait(1)

    def find(self, kind, name):
        return next(each for each in self._shown(self.dialog or self.page, kind) if each.accessibleName() == name)

    def press(self, *names):
        for name in names:
            self.find(QPushButton, name).click()
            self.settle()

    def type(self, fields):
        for name, text in fields.items():
            self.find(QLineEdit, name).setText(text)
        self.settle()

    def _shown(self, parent, kind):
        return [each for each in parent.findChildren(kind) if each.isVisible()]


@pytest.fixture
def vault(store, keyring):
    return KeyringVault(store)


def test_a_login_is_added_changed_and_removed(qtbot, vault):
    visitor = Visitor(qtbot, vault, 0)
    visitor.press("Add a login")
    visitor.type({"Site": "my bank", "Username or e-mail": "<b>ana</b>", "Password": " walnut "})
    visitor.press("Save")
    assert "not a web address" in visitor.words
    visitor.type({"Site": "bank.example"})
    visitor.press("Save", "Change bank.example (<b>ana</b>)")
    assert visitor.find(QLineEdit, "Password").text() == ""
    visitor.type({"Username or e-mail": "ana"})
    visitor.press("Save")
    assert vault.logins.get(Account(site="bank.example", username="ana")).password.get_secret_value() == " walnut "
    visitor.press("Remove bank.example (ana)", "Cancel")
    assert vault.logins.all()
    visitor.press("Remove bank.example (ana)", "Remove")
    assert "No logins yet" in visitor.words


def test_an_import_reports_what_it_left_out_and_deletes_the_file_only_when_asked(qtbot, vault, tmp_path):
    vault.logins.add("site0.example", "ana", "older")
    rows = "".join(f"Site,site{number}.example,ana,walnut\n" for number in range(MOST_SHOWN + 1))
    (export := tmp_path / "passwords.csv").write_text(f"name,url,username,password\nWi-Fi,,,walnut\n{rows}")
    visitor = Visitor(qtbot, vault, 0)
    visitor.press("Import…")
    visitor.dialog.start(tmp_path / "missing.csv")
    visitor.settle()
    assert "could not be opened" in visitor.words
    visitor.dialog.start(export)
    visitor.settle()
    left_out = visitor.find(QPlainTextEdit, "What was left out, and why").toPlainText()
    assert "Line 2, “Wi-Fi”: It has no web address." in left_out and f"Added: {MOST_SHOWN}." in visitor.words
    visitor.press("Use the file's passwords instead")
    assert "Updated: 1." in visitor.words and export.exists()
    visitor.press("Delete the file", "Done")
    assert not export.exists() and "Search to find the others" in visitor.words
    visitor.type({"Search logins": "SITE9."})
    assert "site9.example" in visitor.words and "site1.example" not in visitor.words


def test_details_are_kept_for_several_people_with_fields_of_their_own(qtbot, store, keyring):
    visitor = Visitor(qtbot, vault := KeyringVault(store), 1)
    visitor.press("Add my details", "Add another detail")
    visitor.type({"Town": "Porto", "Name of the detail": "CPF", "The detail itself": "529.982.247-25"})
    visitor.press("Save", "Add someone else")
    visitor.type({"Who": "My son", "Full name": "Rui Lima"})
    visitor.press("Save", "Change Me")
    visitor.type({"Town": "Braga"})
    visitor.press("Save")
    assert vault.people.all() == {"Me": {"Town": "Braga", "CPF": "529.982.247-25"}, "My son": {"Full name": "Rui Lima"}}
    assert "Rui Lima" in visitor.words and "529.982" not in visitor.words


def test_a_card_is_listed_by_its_last_digits_only(qtbot, vault):
    visitor = Visitor(qtbot, vault, 2)
    visitor.press("Add a card")
    visitor.type({"Card number": "5555 5555 5555 4444", "Expiry date": "08/39", "Security code": "737"})
    visitor.press("Save")
    assert "Mastercard\n•••• 4444" in visitor.words and "5555" not in visitor.words
    visitor.press("Remove Mastercard 4444", "Remove")
    assert vault.cards.all() == []


def test_signing_out_forgets_the_site(qtbot, vault):
    vault.sign_ins.save("inn.example", SignIn(storage={"https://inn.example": {"token": "x"}}))
    Visitor(qtbot, vault, 3).press("Sign out of inn.example", "Sign out")
    assert vault.sign_ins.sites() == []


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the system's own keyring would answer")
def test_a_missing_keyring_is_explained_before_anything_is_typed(qtbot, store, monkeypatch):
    monkeypatch.delenv("PYTHON_KEYRING_BACKEND")
    assert "no keyring running" in Visitor(qtbot, KeyringVault(store), 0).words
