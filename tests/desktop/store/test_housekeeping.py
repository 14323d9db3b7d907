import os
from datetime import UTC, datetime, timedelta

import pytest

from browser.protocol.errand import Receipt
from browser.protocol.events import Finished, Said
from desktop.processes.addresses import Address, workers_folder
from desktop.store.database import StoreError
from desktop.store.housekeeping import forget_dead_workers, is_due, keep_house
from desktop.store.store import Store
from tests.support.stories import begun, end
from tests.support.workers import owned

NOW = datetime.now(UTC)


def test_old_screenshots_go_and_a_receipt_keeps_its_own(store, journal):
    old, new, proof = (journal.keep(data) for data in (b"old", b"new", b"proof"))
    receipt = Receipt(site="a.example", what="Table", evidence="Booked", picture=proof)
    journal.write(Finished(status="done", summary="", cost_usd=0, receipt=receipt))
    long_ago = (datetime.now() - timedelta(days=8)).timestamp()
    for name in (old, proof):
        os.utime(store.picture(journal.run, name), (long_ago, long_ago))
    store.save_settings(screenshot_days=7)
    keep_house(store, NOW)
    assert [store.picture(journal.run, name).exists() for name in (old, new, proof)] == [False, True, True]


def test_it_is_due_once_a_day_and_when_the_clock_was_set_back(store):
    keep_house(store, NOW)
    now = datetime.now(UTC)
    assert [is_due(store, now + timedelta(hours=hours)) for hours in (1, 25, -5)] == [False, True, True]


def test_damage_deep_in_the_file_is_found_by_the_daily_check_and_from_then_on_by_every_opening(store, journal, home):
    journal.write(Said(text="word " * 9000))
    store.close()
    with (home / "handrail.db").open("r+b") as file:
        file.seek(-3 * 4096, os.SEEK_END)
        file.write(b"\xff" * 4096)
    opened = Store(home)
    for attempt in (lambda: keep_house(opened, NOW), lambda: Store(home)):
        with pytest.raises(StoreError, match="damaged"):
            attempt()


def test_a_dead_workers_address_is_forgotten_and_a_live_ones_is_not(store):
    dead, live = end(begun(store)), begun(store).run
    store.publish(dead, Address(socket="/nowhere/socket", origin="app"))
    with owned(store, live):
        forget_dead_workers(store)
        assert [file.name for file in workers_folder(store.home).iterdir()] == [live]
