from datetime import date, time, timedelta

import pytest
from PySide6.QtWidgets import QSystemTrayIcon

from browser.protocol.errand import Errand
from browser.protocol.events import Finished, Question, Started, State
from desktop.service import schedule_editing
from desktop.store.schedules import Schedule, Schedules
from desktop.system.at_login import login_item
from desktop.system.clock import local_now
from desktop.ui.tray.instance import claim
from desktop.ui.tray.tray import Tray
from desktop.ui.workspace import Workspace
from policies.schedule.triggers import Weekly
from tests.support.bookings import DAY, booked
from tests.support.bus import NOTIFICATIONS, desktop_service


@pytest.fixture
def icon(app, store, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    store.save_settings(welcomed=True)
    store.add_run("run", Errand(task="Book yoga & swim"))
    return app.open(background=True).window.findChild(Tray)


@pytest.fixture
def desktop(qapp, keyring_bus, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", keyring_bus)
    with desktop_service(keyring_bus, NOTIFICATIONS) as service:
        yield service


def entry(icon, words):
    return next(action for action in icon.menu.actions() if action.text() == words)


def hear(app, *events):
    for event in events:
        app.services.tell(event)
    app.settle()


def test_the_icon_and_its_menu_follow_an_errand(app, icon):
    def shown():
        return icon.icon.toolTip(), icon.icon.icon().cacheKey()

    idle = shown()
    hear(app, Started(run="run", task="Book yoga & swim"), State(run="run", activity="working"))
    working = shown()
    assert entry(icon, "Working: Book yoga && swim")
    hear(app, State(run="run", activity="asking"))
    words, pictures = zip(idle, working, shown(), strict=True)
    assert words == ("Handrail is ready", "Handrail is working", "Handrail needs you")
    assert len(set(pictures)) == 3
    hear(app, Finished(run="run", status="done", summary="Booked.", cost_usd=0))
    assert shown() == idle


def test_an_errand_parked_earlier_needs_you_until_it_is_deleted(app, icon, store):
    store.journal("run").write(Finished(status="waiting", summary="It waits.", cost_usd=0))
    icon.check()
    app.until(lambda: icon.icon.toolTip() == "Handrail needs you")
    store.delete_run("run")
    icon.check()
    app.until(lambda: icon.icon.toolTip() == "Handrail is ready")


def test_pause_all_holds_the_schedules_and_the_running_errands(app, icon, store, monkeypatch):
    sent = []
    monkeypatch.setattr(app.services, "send", sent.append)
    hear(app, Started(run="run", task="Book yoga"), State(run="run", activity="working"))
    entry(icon, "Pause all").trigger()
    app.until(lambda: store.settings().schedules_paused)
    hear(app, State(run="run", activity="paused"))
    app.until(lambda: entry(icon, "Pause all").isChecked())
    assert icon.icon.toolTip() == "Handrail is paused"
    entry(icon, "Pause all").trigger()
    app.until(lambda: not store.settings().schedules_paused)
    assert [command.type for command in sent] == ["pause", "continue"]


def test_the_menu_turns_on_start_at_login(app, icon):
    entry(icon, "Start when I log in").trigger()
    app.until(login_item().is_on)
    app.settle()
    assert entry(icon, "Start when I log in").isChecked()


def test_a_reminder_comes_once_unless_turned_off_and_a_click_opens_its_booking(app, icon, store, monkeypatch):
    booked(store)
    monkeypatch.setattr("desktop.ui.tray.tray.local_now", lambda: local_now() + (DAY - date.today() - timedelta(1)))
    monkeypatch.setattr("desktop.bookings.reminders.MORNING", time(0))
    told = []
    monkeypatch.setattr(icon.notifier, "tell", told.append)
    for wanted, count in ((False, 0), (True, 1), (True, 1)):
        app.services.save_settings(reminders=wanted)
        icon.check()
        app.settle()
        assert len(told) == count
    assert told[0].title.startswith("Coming up: Tomorrow, 2:00") and "São Bento Clinic" in told[0].text
    icon.notifier.clicked.emit(told[0])
    app.read("History and receipts")


def test_a_notification_keeps_page_text_plain_and_a_click_opens_its_errand(desktop, app, icon, qtbot):
    app.window.hide()
    app.settle()
    hear(app, Started(run="run", task="Book yoga"), Question(run="run", approval=1, text="<a href='x'>Which?</a>"))
    [notified] = app.until(lambda: desktop.called("Notify"))
    assert notified[3:5] == ("Handrail has a question", "Book yoga\n&lt;a href='x'&gt;Which?&lt;/a&gt;")
    assert not app.window.isVisible()
    with qtbot.waitSignal(app.services.run_wanted, timeout=30_000) as wanted:
        desktop.click_notification()
    assert wanted.args == ["run"]


def test_a_schedule_that_pauses_itself_is_announced_once(app, icon, store, monkeypatch):
    told, schedules = [], Schedules(store)
    monkeypatch.setattr(icon.notifier, "tell", told.append)
    draft = Schedule(id="a", errand=Errand(task="Yoga"), trigger=Weekly(days=(1,), at=time(9)))
    schedule_editing.save(store, draft, None, local_now())
    for changes in ({"held": "offline"}, {"paused": "failing"}, {"judged_from": 1}):
        app.until(lambda changes=changes: schedules.advance(schedules.get("a"), changes))
        icon.check()
        app.settle()
    assert [notification.title for notification in told] == ["A schedule needs you"]


def test_a_service_that_keeps_dying_is_announced_and_shown(app, icon, monkeypatch):
    told = []
    monkeypatch.setattr(icon.notifier, "tell", told.append)
    app.services.service_failing.emit(True)
    assert app.until(lambda: told)[0].title == "Your schedules have stopped"
    app.services.show_page("schedules")
    app.read("keeps stopping")


def test_with_no_tray_a_hidden_window_comes_back_within_reach(app, icon):
    app.window.hide()
    icon.check()
    assert app.window.isVisible()


def test_started_in_the_tray_it_shows_nothing_until_a_page_is_chosen(app, store, monkeypatch):
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)
    store.save_settings(welcomed=True)
    app.open(background=True)
    assert not app.window.isVisible()
    entry(app.window.findChild(Tray), "Schedules").trigger()
    app.read("Nothing is scheduled")


def test_opened_from_the_tray_its_pages_fill_the_window(app, store, monkeypatch):
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)
    store.save_settings(welcomed=True)
    app.open(background=True)
    entry(app.window.findChild(Tray), "Open Handrail").trigger()
    app.read("What can Handrail do")
    app.settle()
    assert app.window.findChild(Workspace).size() == app.window.size()


def test_a_second_launch_raises_the_first(qtbot, home):
    first = claim(home)
    with qtbot.waitSignal(first.wanted):
        assert claim(home) is None
    first.close()
    again = claim(home)
    assert again
    again.close()
