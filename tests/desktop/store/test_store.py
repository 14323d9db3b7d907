import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from browser.protocol.events import Cost, Said, Started
from browser.protocol.records import Commit
from desktop.store import database
from desktop.store.appearance import appearance
from desktop.store.database import StoreError
from desktop.store.endings import ending_of, summary_of
from desktop.store.store import Store
from policies.deal import Deal
from tests.support.stored import on_disk
from tests.support.stories import RECEIPT, begun, end
from tests.support.workers import owned

SENDING = Commit(number=1, state="sending", deal=Deal(kind="pay", site="inn.example", summary="Pay"))


@pytest.mark.filterwarnings("ignore:.*expression-based index")
def test_the_migrations_make_exactly_the_tables_that_the_code_uses(store):
    import importlib
    import pkgutil

    import desktop.store

    for module in pkgutil.iter_modules(desktop.store.__path__):
        importlib.import_module(f"desktop.store.{module.name}")
    with store.session() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), SQLModel.metadata) == []
        assert session.connection().exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_every_connection_flushes_past_the_drives_cache(store):
    with store.session() as first, store.session() as second:
        for ask in (first.connection().exec_driver_sql, second.connection().exec_driver_sql):
            settings = [ask(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync", "checkpoint_fullfsync")]
            assert settings == [2, 1, 1]


def test_a_run_with_no_owner_is_interrupted(store, journal):
    journal.write(Started(task="Book"))
    with owned(store, journal.run):
        assert (store.run(journal.run).status, store.claim(journal.run, 0)) == ("running", None)
    assert store.run(journal.run).status == "interrupted"


def test_asking_whether_a_run_is_alive_takes_no_lock(store, journal, monkeypatch):
    monkeypatch.setattr("desktop.store.store.FileLock", None)
    assert [run.status for run in store.runs()] == ["interrupted"]


def test_a_damaged_database_is_explained_and_left_as_it_is(store, journal, home):
    store.close()
    path = home / "handrail.db"
    path.write_bytes(damaged := path.read_bytes()[:4096] + b"\xff" * 40_000)
    with pytest.raises(StoreError, match="damaged"):
        Store(home)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("kept", [0, 1, 100, 8192, -1])
def test_a_database_cut_short_is_refused_and_neither_it_nor_its_log_is_written_over(journal, home, tmp_path, kept):
    journal.write(Said(text="Only the log holds this"))
    crashed = shutil.copytree(home, tmp_path / "crashed")
    files = [crashed / "handrail.db", crashed / "handrail.db-wal"]
    files[0].write_bytes(files[0].read_bytes()[:kept])
    before = [file.read_bytes() for file in files]
    appearance(crashed)
    with pytest.raises(StoreError, match="from a backup"):
        Store(crashed)
    assert [file.read_bytes() for file in files] == before


def test_a_database_deleted_from_among_its_runs_is_not_made_anew(store, journal, home):
    journal.keep(b"a picture")
    store.close()
    (home / "handrail.db").unlink()
    for attempt in (lambda: Store(home), lambda: journal.write(SENDING)):
        with pytest.raises(StoreError, match="emptied or deleted"):
            attempt()
    assert not (home / "handrail.db").exists()


def test_a_database_with_no_tables_is_not_a_new_one(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "handrail.db")) as raw:
        raw.execute("PRAGMA journal_mode=WAL")
    with pytest.raises(StoreError, match="emptied or deleted"):
        Store(home)


def test_a_first_start_that_broke_off_does_not_look_like_lost_records(home, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("alembic.command.upgrade", lambda *_: 1 / 0)
        Store(home)
    assert Store(home).runs() == []


def test_a_copy_of_the_main_file_alone_knows_what_was_sent(journal, home, tmp_path):
    journal.write(SENDING)
    (copy := tmp_path / "copy").mkdir()
    shutil.copy(home / "handrail.db", copy)
    assert [commit.state for commit in Store(copy).journal(journal.run).read(Commit)] == ["sending"]


def test_nothing_leaves_while_another_program_keeps_its_record_from_the_main_file(journal, home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    impatient = Store(home).journal(journal.run)
    with closing(sqlite3.connect(home / "handrail.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM record").fetchall()
        with pytest.raises(StoreError, match="Another program"):
            impatient.write(SENDING)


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


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.parametrize("reopened", [True, False])
def test_a_run_can_be_deleted_on_a_disk_with_no_byte_left(small_disk, reopened):
    store = Store(small_disk / "home")
    kept, deleted = end(begun(store)), end(begun(store))
    if reopened:
        store.close()
    with pytest.raises(OSError, match="No space"):
        (small_disk / "film").write_bytes(bytes(2**22))
    with closing(Store(store.home) if reopened else store) as store:
        store.delete_run(deleted)
        assert [run.id for run in store.runs()] == [kept]


@pytest.mark.parametrize("harm", ["errand = '{\"task\": '", "started = 'noon'", "status = 'lost'"])
def test_a_damaged_run_spoils_no_other_and_can_be_deleted(store, home, harm):
    good, bad = end(begun(store)), end(begun(store))
    with closing(sqlite3.connect(home / "handrail.db")) as raw, raw:
        raw.execute(f"UPDATE run SET {harm} WHERE id = ?", (bad,))
    assert {run.id: (run.status, run.damaged) for run in store.runs()} == {good: ("done", False), bad: ("failed", True)}
    store.delete_run(bad)
    assert [run.id for run in store.runs()] == [good]


def test_a_damaged_ending_spoils_no_list_and_no_other_errand(store, home):
    good, bad = end(begun(store), receipt=RECEIPT), end(begun(store), receipt=RECEIPT)
    with closing(sqlite3.connect(home / "handrail.db")) as raw, raw:
        raw.execute("UPDATE record SET body = '{}' WHERE run = ? AND type = 'finished'", (bad,))
    assert ending_of(store, good).receipt == RECEIPT and ending_of(store, bad) is None
    assert summary_of(store, store.run(bad)) == store.run(bad).summary
