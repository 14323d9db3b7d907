"""Opens the SQLite file, keeps its schema current, and puts its failures in plain words."""

import errno
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session

from browser.protocol.failures import RunError
from desktop.store.database_file import SMALLEST_PAGE, is_first_start, is_hollow, keep_room, size_of
from desktop.store.files import write_whole
from policies.messages import message

MIGRATIONS = Path(__file__).with_name("migrations")
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # A commit must be on disk, through a power cut too, before its request leaves.
    "fullfsync=ON",  # On macOS a plain fsync stops at the drive's cache.
    "checkpoint_fullfsync=ON",
    "foreign_keys=ON",
    "secure_delete=ON",
)
BUSY_SECONDS = 15
HELD = message("Another program is holding Handrail's records. Close it, then try again.")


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
        return message("The disk is full, so Handrail cannot keep its records. Free some space, then try again.")
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(folder)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return HELD
    return message(
        "Handrail cannot read or write its records in {folder}. Check that the folder is writable and has room.",
        folder=folder,
    )


def damaged(folder: Path) -> str:
    return message(
        "Handrail's records in {folder} are damaged. They have been left as they are. "
        "Restore that folder from a backup, or move it away to start afresh.",
        folder=folder,
    )


def lost(folder: Path) -> str:
    return message(
        "Handrail's records in {folder} have been emptied or deleted, so it cannot tell what it has already sent. "
        "Restore that folder from a backup. Or move it away to start afresh, and check with each site before you "
        "repeat an errand.",
        folder=folder,
    )


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = engine_for(path)
        self._writer = self._engine.execution_options(immediate=True)
        self._checked = path.with_suffix(".checked")
        """Holds the size at which the file was last found whole."""
        with plain_failures(path.parent):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            keep_room(path)
            with FileLock(path.with_suffix(".lock")):
                if is_first_start(path):
                    create(path)
                self._require_file()
                if self._has_shrunk_or_was_never_checked():
                    self.check()
                if not is_current(version_of(path)):
                    migrate(self._engine)

    @contextmanager
    def session(self, write: bool = False) -> Iterator[Session]:
        """One transaction, committed on leaving. With `write`, no other writer can come between its reads."""
        with plain_failures(self.path.parent):
            self._require_file()
            with Session(self._writer if write else self._engine, expire_on_commit=False) as session, session.begin():
                yield session

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A writing session without the bookkeeping, for what is written at every step."""
        with plain_failures(self.path.parent):
            self._require_file()
            with self._writer.begin() as connection:
                yield connection

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """For reading, where a session's bookkeeping would cost more than the query."""
        with plain_failures(self.path.parent), self._engine.connect() as connection:
            yield connection

    def check(self) -> None:
        """Reads all of it. Once that finds damage, every opening does so too, and refuses."""
        with plain_failures(self.path.parent), read_only(self.path) as file:
            size = size_of(self.path)
            try:
                [(page,)], [(health,)] = file.execute("PRAGMA page_size"), file.execute("PRAGMA quick_check(1)")
                # SQLite reads the missing end of a page as zeros.
                if health != "ok" or size % page:
                    raise StoreError(damaged(self.path.parent))
            except (StoreError, sqlite3.Error):
                self._checked.unlink(missing_ok=True)
                raise
        with suppress(OSError):
            write_whole(self._checked, str(size).encode())

    def last_checked(self) -> datetime | None:
        try:
            return datetime.fromtimestamp(self._checked.stat().st_mtime, UTC)
        except OSError:
            return None

    def flush(self) -> bool:
        """Moves all that was written into the main file, which may be copied without its log. False if it could not."""
        deadline = time.monotonic() + BUSY_SECONDS
        # SQLite waits for readers by itself, but not for another process's checkpoint.
        while not self.checkpoint("FULL"):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.01)
        return True

    def checkpoint(self, mode: Literal["FULL", "TRUNCATE"] = "TRUNCATE") -> bool:
        """Whether it finished. "TRUNCATE" also empties the write-ahead log, where deleted rows would linger."""
        with self.connection() as connection:
            cursor = connection.connection.cursor()
            cursor.execute(f"PRAGMA wal_checkpoint({mode})")
            [(busy, _, _)] = cursor.fetchall()
        return not busy

    def close(self) -> None:
        self._engine.dispose()

    def _has_shrunk_or_was_never_checked(self) -> bool:
        """Handrail never makes the file smaller, nor leaves part of a page at its end."""
        size = size_of(self.path)
        try:
            return size < int(self._checked.read_bytes()) or size % SMALLEST_PAGE > 0
        except (OSError, ValueError):
            return True

    def _require_file(self) -> None:
        if is_hollow(self.path):
            raise StoreError(lost(self.path.parent))


def create(path: Path) -> None:
    """The file gets its name only when it is whole, so a crash cannot leave one that looks emptied."""
    with TemporaryDirectory(prefix=".new-", dir=path.parent) as folder:
        engine = engine_for(draft := Path(folder, path.name))
        try:
            migrate(engine)
        finally:
            engine.dispose()
        draft.replace(path)


def read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """Closing a connection that can write would move the log into a damaged file."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS))


def version_of(path: Path) -> str:
    with read_only(path) as file:
        versioned = file.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall()
        versions = file.execute("SELECT * FROM alembic_version").fetchall() if versioned else []
    if not versions:
        raise StoreError(lost(path.parent))
    return str(versions[0][0])


def is_current(version: str) -> bool:
    known = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    if version not in known:
        raise StoreError(
            message("These records were written by a newer Handrail. Install the latest one to open them.")
        )
    return version == known[-1]


def migrate(engine: Engine) -> None:
    # Alembic is slow to import, and is needed only on the first start after an upgrade.
    from alembic import command, config

    settings = config.Config()
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.execution_options(immediate=True).begin() as connection:
        settings.attributes["connection"] = connection
        command.upgrade(settings, "head")


def engine_for(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": BUSY_SECONDS})
    event.listen(engine, "connect", configure)
    event.listen(engine, "begin", begin)
    return engine


def configure(connection: sqlite3.Connection, _record: Any) -> None:
    # Python's own transactions leave out reads and schema changes, so `begin` starts them instead.
    connection.isolation_level = None
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("immediate") else "BEGIN")
