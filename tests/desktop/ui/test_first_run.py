"""From the first screen to a working key."""

import re

import pytest

from desktop.ui.kit.pictures import Picture
from desktop.vault.vault import KeyringVault
from tests.support.claude import FAULTS, KEY


@pytest.fixture
def anthropic(claude, monkeypatch):
    monkeypatch.delenv("HANDRAIL_API_KEY")
    return claude


def test_the_welcome_says_what_goes_to_anthropic_and_is_shown_once(app):
    app.open()
    assert "pictures and text of the pages go to Anthropic" in app.words
    assert app.window.focusWidget() is app.named("Watch a practice errand")
    app.press("Look around first")
    app.close()
    assert "What can Handrail do for you?" in app.open().words
    assert "needs a key" in app.words
    assert app.window.focusWidget().accessibleName() == "What would you like done?"


def test_the_practice_needs_no_key_and_ends_in_a_receipt_and_the_way_to_one(app, monkeypatch):
    announced = []
    monkeypatch.setattr("desktop.ui.kit.text.announce", lambda widget, words: announced.append(words))
    app.open().press("Watch a practice errand")
    app.until(lambda: app.dialog)
    assert "No AI is involved" in app.words
    assert app.dialog.findChild(Picture) and "€39.50" in app.dialog.accessibleDescription()
    app.until(lambda: app.named("Yes"))
    app.press("No, change something")
    app.press("Leave out “Ticket protection")
    app.read("€36.00")
    if not app.dialog:  # Offscreen, no window manager makes the window the active one again.
        app.press("Look and decide")
    app.press("Yes")
    app.read("That was only practice")
    assert "Total\n€36.00" in app.words
    assert "Receipt" in app.words
    assert app.named("Show me")
    assert app.named("Set up your key")
    assert not app.named("Cancel it")
    assert "A page hid instructions" in " ".join(announced)
    assert "outside this window" not in " ".join(announced)


def test_the_practice_speaks_portuguese_from_its_site_to_its_receipt(app, store):
    store.save_settings(language="pt_BR")
    app.open().press("Ver uma tarefa de treino")
    app.until(lambda: app.dialog)
    for words in ("Pode pagar?", "Pagar agora", "39,50", "Seguro do ingresso", "Agente de IA", "site inventado"):
        assert words in app.words
    app.press("Sim")
    app.read("Sua reserva está confirmada")
    app.until(lambda: re.search(r"Código\nLR-\d{5}", app.words))


def test_a_key_is_tested_before_it_is_kept_and_a_wrong_one_replaces_nothing(app, anthropic, keyring, store):
    app.open().press("Paste a key")
    assert "a usual errand costs $0.11 to $0.43" in app.words
    app.type("Your key", "two words", enter=True)
    app.read("one long word")
    assert not anthropic.requests
    app.type("Your key", f" {KEY} ", enter=True)
    app.read("Your key works")
    app.press("Continue")
    app.read("What can Handrail do for you?")
    assert "needs a key" not in app.words

    app.press("Settings")
    app.press("Use another key")
    app.type("Your key", "sk-ant-wrong", enter=True)
    app.read("did not accept that key")
    assert KeyringVault(store).api_key() == KEY

    app.press("Cancel")
    app.press("Remove")
    app.press("Remove")
    app.read("needs a key")
    assert KeyringVault(store).api_key() is None


def test_a_key_with_no_credit_is_explained(app, anthropic, keyring):
    anthropic.driver.append(FAULTS["low_credit"])
    app.open().press("Paste a key")
    app.type("Your key", KEY, enter=True)
    app.read("run out of credit")
    assert not app.services.has_key


def test_with_no_keyring_no_paid_test_is_made(app, anthropic):
    app.open().press("Paste a key")
    app.type("Your key", KEY, enter=True)
    app.read("only in the system's own keyring")
    assert not anthropic.requests


def test_an_errand_with_no_key_leads_to_the_set_up_and_is_not_lost(app):
    app.open().press("Look around first")
    app.type("What would you like done?", "Book a table", enter=True)
    assert app.dialog.windowTitle() == "Set up your key"
    app.press("Cancel")
    assert app.window.centralWidget().page.composer.task.toPlainText() == "Book a table"
    assert not app.services.store.runs()


def test_an_empty_errand_a_bad_address_and_a_lost_file_are_each_explained(app, claude, tmp_path):
    app.open().press("Look around first")
    app.press("Start")
    app.read("Write what you would like done")
    app.press("Renew the books")
    app.type("Web site to start on", "file:///notes.txt", enter=True)
    app.read("That is not a web address")
    app.type("Web site to start on", "library.localhost")
    (tmp_path / "card.pdf").write_text("x")
    app.press("Attach a file")
    app.pick(tmp_path / "card.pdf")
    (tmp_path / "card.pdf").unlink()
    app.press("Start")
    app.read("“card.pdf” cannot be found")
    assert not app.services.store.runs()


def test_damaged_records_are_explained_and_left_alone_and_it_can_be_tried_again(app, home):
    home.mkdir()
    (home / "handrail.db").write_bytes(b"not a database" * 100)
    assert "are damaged" in app.open().words
    assert (home / "handrail.db").read_bytes() == b"not a database" * 100
    (home / "handrail.db").unlink()
    app.press("Try again")
    app.read("Welcome to Handrail")
