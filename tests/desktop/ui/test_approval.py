"""The dialog never takes a yes that was not meant."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from desktop.ui.approval.dialog import ApprovalDialog
from desktop.ui.approval.facts import answer_words
from policies.deal import Entry
from policies.visibility import marked
from tests.support.stories import DEAL, approval


@pytest.fixture
def ask(qtbot):
    parent, sent = QWidget(), []
    qtbot.addWidget(parent)

    def ask(deal=DEAL, armed=True):
        dialog = ApprovalDialog(parent, approval(deal, 7, run="abc"), "Book", None, sent.append)
        dialog.open()
        if armed:
            qtbot.waitUntil(dialog.yes.isEnabled)
        return dialog, sent

    return ask


def test_it_shows_the_facts_and_the_warnings_as_plain_text(ask):
    more = {"item": "<b>Jazz</b>", "extras": ("Insurance",), "recurring": "€9 a month", "maybe_sent": True}
    dialog, _ = ask(DEAL.model_copy(update=more | {"amount": "\u202e€91"}), armed=False)
    said = dialog.accessibleDescription()
    for fact in ("shop.example", "<b>Jazz</b>", " €91", "Insurance", "€9 a month", "sent already", "The AI’s choice"):
        assert fact in said
    assert {label.textFormat() for label in dialog.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert not dialog.remember.isVisible()


def test_it_quotes_the_page_says_what_changed_and_calls_a_free_trial_no_payment(ask):
    trial = {"amount": None, "recurring": "€9 a month", "shown": ("Plus, 14 days",), "changed": ("It said €7.",)}
    dialog, _ = ask(DEAL.model_copy(update=trial), armed=False)
    assert all(words in dialog.accessibleDescription() for words in ("Plus, 14 days", "It said €7."))
    assert dialog.yes.text() == "Yes, start it"


def test_keys_and_clicks_meant_for_something_else_answer_nothing(ask, qtbot):
    dialog, sent = ask(armed=False)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Space, Qt.Key.Key_Return):
        qtbot.keyClick(dialog.focusWidget(), key)
    qtbot.mouseClick(dialog.yes, Qt.MouseButton.LeftButton)
    assert not sent
    assert dialog.isVisible()


@pytest.mark.slow
def test_enter_means_no_and_escape_means_nothing(ask, qtbot):
    dialog, sent = ask()
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
    assert not sent
    dialog, sent = ask()
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert [answer.allow for answer in sent] == [False]


def test_a_yes_is_addressed_and_sent_once(ask):
    dialog, sent = ask()
    dialog.yes.click()
    dialog.yes.click()
    assert [(answer.run, answer.approval, answer.allow) for answer in sent] == [("abc", 7, True)]


def test_a_no_can_say_what_to_change(ask, qtbot):
    dialog, sent = ask()
    dialog.change.click()
    qtbot.keyClicks(dialog.words, "Make it three\r")
    assert [(answer.allow, answer.text) for answer in sent] == [(False, "Make it three")]


def test_an_answer_behind_a_dimmed_page_is_shown_without_the_models_warning():
    assert answer_words(Entry(label="Begin", value=marked("4:00 PM"), source="site")) == "4:00 PM"
