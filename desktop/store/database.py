"""Opens the SQLite file, keeps its schema current, and puts its failures in plain words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session

from browser.protocol.failures import RunError

MIGRATIONS = Path(__file__).with_name("migrations")
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # A commit must be on disk, through a power cut too, before its request leaves.
    "foreign_keys=ON",
    "secure_delete=ON",
)


class StoreError(RunError):
    """Handrail's own data could not be read or written."""


@contextmanager
def plain_failures(folder: Path) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise StoreError(explain(getattr(error, "orig", error), folder)) from error


def explain(error: BaseException, folder: Path) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return "The disk is full, so Handrail cannot keep its records. Free some space, then try again."
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(folder)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "Another program is holding Handrail's records. Close it, then try again."
    return f"Handrail cannot read or write its records in {folder}. Check that the folder is writable and has room."


def damaged(folder: Path) -> str:
    return (
        f"Handrail's records in {folder} are damaged. They have been left as they are. "
        "Restore that folder from a backup, or move it away to start afresh."
    )


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 15})
        event.listen(self._engine, "connect", configure)
        event.listen(self._engine, "begin", begin)
        with plain_failures(path.parent):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                self._check()
                self._migrate()

    @contextmanager
    def session(self, write: bool = False) -> Iterator[Session]:
        """One transaction, committed on leaving. With `write`, no other writer can come between its reads."""
        engine = self._engine.execution_options(immediate=write)
        with plain_failures(self.path.parent), Session(engine, expire_on_commit=False) as session, session.begin():
            yield session

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """For reading, where a session's bookkeeping would cost more than the query."""
        with plain_failures(self.path.parent), self._engine.connect() as connection:
            yield connection

    def checkpoint(self) -> None:
        """Empties the write-ahead log, where deleted rows would otherwise linger."""
        with plain_failures(self.path.parent), self._engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    def _check(self) -> None:
        with self._engine.connect() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise StoreError(damaged(self.path.parent))

    def _migrate(self) -> None:
        known = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
        with self._engine.connect() as connection:
            versioned = inspect(connection).has_table("alembic_version")
            current = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() if versioned else None
        if current == known[-1]:
            return
        if current is not None and current not in known:
            raise StoreError("These records were written by a newer Handrail. Install the latest one to open them.")
        # Alembic is slow to import, and is needed only on the first start after an upgrade.
        from alembic import command, config

        settings = config.Config()
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self._engine.execution_options(immediate=True).begin() as connection:
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")


def configure(connection: sqlite3.Connection, _record: Any) -> None:
    # Python's own transactions leave out reads and schema changes, so `begin` starts them instead.
    connection.isolation_level = None
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("immediate") else "BEGIN")
