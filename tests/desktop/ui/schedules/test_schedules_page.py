from datetime import time

import pytest
from PySide6.QtWidgets import QCheckBox

from browser.protocol.errand import Errand
from desktop.routines.saving import errand_for
from desktop.store.grants import Grants
from desktop.store.schedules import Firing, Schedule, Schedules
from desktop.system.at_login import login_item
from desktop.system.clock import local_now
from desktop.ui.schedules.dialog import schedule_errand
from policies.deal import Deal, Money
from policies.grants import Asker
from policies.schedule.triggers import PageWatch, Weekly
from tests.support.routines import FORM, room, saved


@pytest.fixture
def page(app, store, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    store.save_settings(welcomed=True)
    app.open().press("Schedules")
    app.read("Nothing is scheduled")
    return app


def tick(app, words):
    next(
        box for box in app.dialog.findChildren(QCheckBox) if (box.text() or box.accessibleName()).startswith(words)
    ).click()


def test_a_weekly_class_is_set_up_with_a_yes_and_changed_without_renewing_it(page, store):
    page.press("New schedule")
    page.type("What should Handrail do?", "Book <b>yoga</b> on gym.com")
    page.read("every booking, payment or message waits for your yes")
    page.press("Schedule it")
    page.read("Choose at least one day")
    tick(page, "Tue")
    tick(page, "Say yes in advance")
    page.type("Up to", "15")
    page.press("Schedule it")
    page.read("Write it with its currency")
    page.type("Up to", "EUR 15")
    page.read("on gym.com, up to €15.00, once a week")
    page.read("A price over €15.00")
    page.press("Schedule it")
    page.read("Every Tuesday at")
    [schedule] = Schedules(store).all()
    assert schedule.trigger == Weekly(days=(1,), at=time(9))
    assert "Book <b>yoga</b>" in page.words

    deal = Deal(kind="pay", site="gym.com", summary="Pay", total=Money(value=15, currency="EUR"))
    assert Grants(store).claim(deal, Asker("run", schedule.id), local_now()).fits
    page.press("Change")
    tick(page, "Thu")
    page.press("Save")
    page.read("Every Tuesday, Thursday at")
    assert "once a week" in page.words
    assert "Used up for now" in page.words

    page.press("Change")
    tick(page, "Say yes in advance")
    page.press("Save")
    page.read("Asks you before the last step")
    assert not Grants(store).all()


def test_a_routine_can_wait_for_words_on_its_page(page, store):
    store.save_settings(schedules_paused=True)
    errand = Errand(task="Clinic", kind="routine", routine="Clinic", start="http://clinic.localhost/slots")
    schedule_errand(page.services, page.window, errand)
    page.choose("When", "When a page changes")
    page.type("Words to watch for", "Book now")
    page.press("Schedule it")
    page.read("When “Book now” appears on http://clinic.localhost/slots")
    [schedule] = Schedules(store).all()
    assert (schedule.errand, schedule.trigger) == (errand, PageWatch(url=errand.start, phrase="Book now"))


def test_a_schedule_that_paused_itself_says_why_and_can_be_turned_on_and_deleted(page, store):
    schedules, trigger = Schedules(store), Weekly(days=(1,), at=time(9))
    schedules.save(
        Schedule(id="a", errand=Errand(task="Yoga"), trigger=trigger, paused="failing", detail="It was full.")
    )
    schedules.change("a", lambda same: same, [Firing(due=local_now(), skipped="asleep", times=2)])
    page.press("Errands")
    page.press("Schedules")
    page.read("three times in a row. Last time: It was full.")
    page.press("History")
    page.read("Skipped 2 times, because the computer was asleep.")
    page.press("Close")
    page.press("Start when I log in")
    page.until(lambda: "After the computer restarts" not in page.words)
    assert login_item().is_on()
    page.press("Turn back on")
    page.read("Next: Tue")
    page.press("Delete")
    page.read("Delete this schedule?")
    page.press("Delete")
    page.read("Nothing is scheduled")


def test_with_no_tray_closing_the_window_warns_that_schedules_would_stop(page, store):
    Schedules(store).save(Schedule(id="a", errand=Errand(task="Yoga"), trigger=Weekly(days=(1,), at=time(9))))
    page.window.close()
    page.read("schedules start only while Handrail is open")
    assert page.window.isVisible()
    assert not page.left
    page.press("Quit")
    page.until(lambda: page.left)


def test_a_routine_is_rehearsed_while_it_is_scheduled_and_then_run_now(page, store, site):
    routine = saved(store, room(site.page(FORM)))
    schedule_errand(page.services, page.window, errand_for(store, routine, {}))
    page.press("Rehearse")
    page.read("The rehearsal got as far as")
    assert not site.writes
    tick(page, "Tue")
    page.press("Schedule it")
    page.press("Run now")
    page.read("€120.00")
    [schedule] = Schedules(store).all()
    assert store.runs()[0].errand.schedule == schedule.id and not site.writes
