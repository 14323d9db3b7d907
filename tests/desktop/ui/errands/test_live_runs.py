"""Errands from the window, through the real service, workers, browser and SDK."""

import threading

import pytest
from PySide6.QtWidgets import QApplication

from browser.protocol.errand import Errand
from browser.protocol.events import Approval
from desktop.ui.kit.pictures import Picture
from tests.support.claude import Reply, act, call, click

SHOP = """<form method=post action=/book><button style="position:fixed;left:0;top:0;width:200px;height:80px">Book now
</button><h1 style="margin-top:120px">Jazz Night</h1><p>Total: €48.00</p></form>"""
BOOK = click((100, 40))


@pytest.fixture
def ready(app, store, claude):
    store.save_settings(welcomed=True)
    return app.open()


def start(app, site):
    app.type("Web site to start on", site.page(SHOP))
    app.type("What would you like done?", "Book Jazz Night", enter=True)


def test_an_errand_is_watched_asked_about_booked_once_and_then_cancelled_from_its_form(ready, claude, site):
    app = ready
    claude.script(call("ask_person", text="Which night?", choices=["Friday", "Sunday"]), BOOK, "It is booked.")
    claude.confirms("Your booking is confirmed")
    start(app, site)
    app.until(lambda: (view := app.named("The page that Handrail is on", Picture)) and not view.image.isNull())
    app.press("Friday")
    app.until(lambda: app.dialog)
    assert "€48.00" in app.dialog.accessibleDescription()
    assert "Friday" in claude.turns[1].last_text
    assert not site.writes
    app.press("Yes")
    app.read("Receipt")
    assert len(site.writes) == 1
    assert "Claude has cost" in app.words

    turns = len(claude.turns)
    app.press("Cancel it")
    app.press("Go to the site")
    app.until(lambda: len(claude.turns) > turns)
    assert "Cancel my booking" in claude.turns[turns].text and "amount: €48.00" in claude.turns[turns].text
    assert "€48.00" not in claude.asked("planner")[-1].text
    app.read("Nothing was changed, cancelled or paid this time")
    assert "Your booking\nConfirmed" in app.words and len(site.writes) == 1


def test_the_person_can_speak_pause_take_over_stop_and_quit_only_after_a_question(display, ready, claude, site):
    app, thinking, again = ready, threading.Event(), threading.Event()
    claude.script(Reply([act("screenshot")], hold=thinking), Reply([BOOK], hold=again))
    start(app, site)
    app.until(lambda: claude.turns)
    app.type("Your message", "Make it three", enter=True)
    app.read("You said\nMake it three")
    app.press("Pause")
    app.read("Paused")
    app.press("Take over")
    app.read("Claude sees nothing")
    app.until(lambda: "Chrom" in display.xdotool("getactivewindow", "getwindowname"))
    app.press("Hand back")
    thinking.set()
    app.press("Go on")
    app.until(lambda: len(claude.turns) == 2)
    assert "Make it three" in claude.turns[1].last_text

    app.window.close()
    app.read("An errand is still running")
    app.press("Cancel")
    assert app.window.isVisible()
    assert not app.left
    app.press("Stop")
    app.read("Handrail itself booked, paid and sent nothing")
    again.set()
    assert not site.writes


def test_a_background_run_opens_nothing_and_takes_a_late_yes_after_a_restart(ready, claude, site, store):
    app = ready
    store.save_settings(answer_minutes=0.01)
    claude.script(BOOK, BOOK, "It is booked.")
    run = app.services.start(Errand(task="Book Jazz Night", start=site.page(SHOP)), show=False)
    app.type("What would you like done?", "Something else")
    typing = app.window.focusWidget()
    app.read("Waiting for you")
    app.until(lambda: not app.services.live)
    assert not QApplication.activeModalWidget()
    assert app.window.focusWidget() is typing

    app.close()
    assert store.run(run).status == "waiting"
    app.open().press("Book Jazz Night. Waiting for you")
    app.press("Yes")
    app.until(lambda: site.writes and not app.services.live)
    assert len(site.writes) == 1
    assert len(store.journal(run).read(Approval)) == 1


def test_a_terminals_run_is_shown_and_answered_and_outlives_the_window(ready, claude, site, handrail):
    app = ready
    claude.script(call("ask_person", text="Which night?", choices=["Friday", "Sunday"]), BOOK, "It is booked.")
    run = handrail.start("run", "Book Jazz Night", "--start", site.page(SHOP))
    app.press("Book Jazz Night. Needs your answer")
    assert app.until(lambda: app.named("Stop")) and not app.named("Delete this errand")
    app.press("Sunday")
    app.until(lambda: app.dialog)
    app.close()
    app.open().press("Book Jazz Night. Needs your answer")
    assert not site.writes
    app.press("Yes")
    app.until(lambda: not app.services.live)
    while run.read():
        pass
    assert [event["text"] for event in run.of("answered")] == ["Sunday", None] and len(site.writes) == 1
