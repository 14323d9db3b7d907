"""When an approval may open by itself, and whom its answer goes to."""

import pytest
from PySide6.QtWidgets import QWidget

from browser.protocol.events import Answered, State
from desktop.runs.commands import Answer
from tests.support.stories import DEAL, approval, begun


@pytest.fixture
def live(app, store, monkeypatch):
    """Makes runs that tell the window what a worker would. What the window sends back is kept in `app.sent`."""
    store.save_settings(welcomed=True)
    app.open().sent = []
    monkeypatch.setattr(app.services, "send", app.sent.append)

    def live(task):
        journal = begun(store, task, emit=app.services.tell)
        app.services.tell(State(run=journal.run, activity="working"))
        app.services.show_run(journal.run)
        app.settle()
        return journal

    return live


def test_two_runs_that_both_ask_number_one_are_not_confused(app, live):
    first, second = live("Flowers"), live("Tickets")
    first.write(approval(DEAL.model_copy(update={"amount": "€9.00"})))
    second.write(approval())
    assert "€48.00" in app.until(lambda: app.dialog).accessibleDescription()
    app.services.show_run(first.run)
    app.until(lambda: app.dialog and "€9.00" in app.dialog.accessibleDescription())
    app.press("Yes")
    assert [(sent.run, sent.approval) for sent in app.sent if isinstance(sent, Answer)] == [(first.run, 1)]


def test_an_approval_waits_while_the_person_is_typing_and_keeps_their_words(app, live, qtbot):
    journal = live("Tickets")
    app.window.activateWindow()
    qtbot.waitUntil(app.window.isActiveWindow)
    app.type("Your message", "Wait, make it")
    journal.write(approval())
    app.read("Go ahead and pay?")
    assert not app.dialog
    app.press("Back to errands")
    app.services.show_run(journal.run)
    app.until(lambda: app.dialog)
    assert app.window.centralWidget().page.reply_box.words.text() == "Wait, make it"


def test_an_approval_never_brings_back_a_closed_window(app, live):
    journal = live("Tickets")
    app.services.keep_running = lambda: True
    app.window.close()
    journal.write(approval())
    app.settle()
    assert not (app.left or app.window.isVisible() or app.dialog)
    app.services.show_run(journal.run)
    assert app.dialog


def test_an_approval_does_not_take_the_keyboard_from_another_window(app, live, qtbot):
    journal, other = live("Tickets"), QWidget()
    qtbot.addWidget(other)
    other.show()
    qtbot.waitUntil(other.isActiveWindow)
    journal.write(approval())
    app.read("Go ahead and pay?")
    assert not app.dialog
    app.press("Look and decide")
    assert app.dialog


def test_a_withdrawn_approval_closes_its_dialog(app, live):
    journal = live("Tickets")
    journal.write(approval())
    app.until(lambda: app.dialog)
    journal.write(Answered(approval=1, by="withdrawn"))
    app.until(lambda: not app.dialog)
    assert not [sent for sent in app.sent if isinstance(sent, Answer)]


def test_the_live_view_is_asked_for_only_while_it_can_be_seen(app, live):
    live("Tickets")
    app.press("Settings")
    assert [sent.on for sent in app.sent] == [True, False]
