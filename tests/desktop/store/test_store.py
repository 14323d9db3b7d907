import os
import sqlite3
from datetime import UTC, datetime, timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from browser.protocol.errand import Receipt
from browser.protocol.events import Cost, Finished, Said, Started
from desktop.store.database import StoreError
from desktop.store.store import Store
from tests.support.stored import on_disk


def test_the_migrations_make_exactly_the_tables_that_the_code_uses(store):
    import importlib
    import pkgutil

    import desktop.store

    for module in pkgutil.iter_modules(desktop.store.__path__):
        importlib.import_module(f"desktop.store.{module.name}")
    with store.session() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), SQLModel.metadata) == []
        assert session.connection().exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_run_with_no_owner_is_interrupted(store, journal):
    journal.write(Started(task="Book"))
    lock = store.claim(journal.run)
    assert (store.run(journal.run).status, store.claim(journal.run, 0)) == ("running", None)
    lock.release()
    assert store.run(journal.run).status == "interrupted"


def test_a_damaged_database_is_explained_and_left_as_it_is(store, journal, home):
    store.close()
    path = home / "handrail.db"
    path.write_bytes(damaged := path.read_bytes()[:4096] + b"\xff" * 40_000)
    with pytest.raises(StoreError, match="damaged"):
        Store(home)
    assert path.read_bytes() == damaged


def test_records_from_a_newer_release_are_not_touched(store, home):
    with sqlite3.connect(home / "handrail.db") as raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Handrail"):
        Store(home)


def test_a_deleted_run_leaves_nothing_but_what_it_cost(store, journal, home):
    journal.write(Said(text="my diagnosis"))
    journal.write(Cost(cost_usd=0.4, call_usd=0.4, model="m"))
    journal.keep(b"my diagnosis, pictured")
    store.delete_run(journal.run)
    assert store.runs() == [] and b"diagnosis" not in on_disk(home)
    assert store.spent_since(datetime(2000, 1, 1, tzinfo=UTC)) == 0.4


def test_old_screenshots_go_and_a_receipt_keeps_its_own(store, journal):
    old, new, proof = (journal.keep(data) for data in (b"old", b"new", b"proof"))
    receipt = Receipt(site="a.example", what="Table", evidence="Booked", picture=proof)
    journal.write(Finished(status="done", summary="", cost_usd=0, receipt=receipt))
    long_ago = (datetime.now() - timedelta(days=8)).timestamp()
    for name in (old, proof):
        os.utime(store.picture(journal.run, name), (long_ago, long_ago))
    store.save_settings(screenshot_days=7)
    store.expire_pictures(datetime.now(UTC))
    assert [store.picture(journal.run, name).exists() for name in (old, new, proof)] == [False, True, True]
