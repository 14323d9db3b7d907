"""Everything that Handrail keeps outside the keyring. Safe to share between threads and processes."""

import json
import secrets
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock, Timeout
from sqlmodel import Session, col, delete, func, select

from browser.protocol.errand import Errand, Status
from browser.protocol.events import STORED, Event, Finished
from desktop.store.database import Database, StoreError, plain_failures
from desktop.store.home import data_folder
from desktop.store.journal import StoredJournal
from desktop.store.settings import Settings
from desktop.store.tables import RunRow, SettingRow, SpendRow
from policies.plain import Plain


def new_run_id() -> str:
    return secrets.token_hex(5)


class Run(Plain):
    id: str
    errand: Errand
    started: datetime
    status: Status | Literal["running", "interrupted"]
    """It is "interrupted" when it never finished and no process owns it."""
    summary: str
    cost_usd: float
    alarmed: bool


class Store:
    def __init__(self, home: Path | None = None) -> None:
        self.home = home or data_folder()
        self._database = Database(self.home / "handrail.db")

    def session(self, write: bool = False) -> AbstractContextManager[Session]:
        return self._database.session(write)

    def forget_deleted(self) -> None:
        """Empties the write-ahead log, where deleted rows would linger."""
        self._database.checkpoint()

    def close(self) -> None:
        self._database.close()

    def settings(self) -> Settings:
        with self.session() as session:
            stored = {row.name: json.loads(row.value) for row in session.exec(select(SettingRow))}
        return Settings.model_validate(stored)

    def save_settings(self, **changes: object) -> Settings:
        """Changes only the named settings. A value out of range raises pydantic's ValidationError."""
        if unknown := changes.keys() - Settings.model_fields.keys():
            raise KeyError(unknown)
        values = Settings.model_validate(changes).model_dump(mode="json", include=set(changes))
        with self.session(write=True) as session:
            for name, value in values.items():
                session.merge(SettingRow(name=name, value=json.dumps(value)))
        return self.settings()

    def add_run(self, run: str, errand: Errand) -> None:
        with self.session(write=True) as session:
            session.add(RunRow(id=run, errand=errand.model_dump_json(), started=datetime.now(UTC)))

    def run(self, run: str) -> Run | None:
        with self.session() as session:
            row = session.get(RunRow, run)
        return self._describe(row) if row else None

    def runs(self, limit: int | None = None) -> list[Run]:
        """Newest first."""
        with self.session() as session:
            rows = session.exec(select(RunRow).order_by(col(RunRow.started).desc()).limit(limit)).all()
        return [self._describe(row) for row in rows]

    def journal(self, run: str, emit: Callable[[Event], None] | None = None) -> StoredJournal:
        return StoredJournal(self._database, run, self.folder(run), emit)

    def events(self, run: str) -> list[Event]:
        return self.journal(run).read(*STORED)

    def folder(self, run: str) -> Path:
        if not (run.isascii() and run.replace("-", "").replace("_", "").isalnum()):
            raise StoreError("That is not the id of an errand.")
        return self.home / "runs" / run

    def picture(self, run: str, name: str) -> Path:
        """The file is gone once the picture has expired."""
        return self.folder(run) / "pictures" / Path(name).name

    def claim(self, run: str, patience: float = 0.3) -> BaseFileLock | None:
        """Makes the caller the run's one owner until it releases the lock or dies. None if it has an owner."""
        with plain_failures(self.home):
            self.folder(run).mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.folder(run) / "owner.lock", thread_local=False)
            try:
                # Listing runs takes each lock for an instant, so an owner-to-be waits a little.
                lock.acquire(timeout=patience)
            except Timeout:
                return None
        return lock

    def delete_run(self, run: str) -> None:
        """Removes its records, pictures and downloads."""
        if (lock := self.claim(run)) is None:
            raise StoreError("That errand is still running. Stop it first.")
        try:
            with self.session(write=True) as session:
                session.exec(delete(RunRow).where(col(RunRow.id) == run))
        finally:
            lock.release()
        with plain_failures(self.home):
            shutil.rmtree(self.folder(run))
        self._database.checkpoint()

    def expire_pictures(self, now: datetime) -> None:
        """Deletes the screenshots of ended runs once they are older than the person allows. Receipts keep theirs."""
        oldest = (now - timedelta(days=self.settings().screenshot_days)).timestamp()
        with self.session() as session:
            ended = session.exec(select(RunRow.id).where(col(RunRow.status).not_in(("running", "waiting")))).all()
        with plain_failures(self.home):
            for run in ended:
                old = [path for path in self.folder(run).glob("pictures/*") if path.stat().st_mtime < oldest]
                receipts = [end.receipt for end in self.journal(run).read(Finished) if end.receipt] if old else []
                kept = {name for receipt in receipts for name in (receipt.picture, receipt.payment_picture)}
                for path in old:
                    if path.name not in kept:
                        path.unlink(missing_ok=True)

    def spent_since(self, start: datetime, only_unattended: bool = False) -> float:
        query = select(func.sum(SpendRow.usd)).where(SpendRow.at >= start)
        with self.session() as session:
            return session.exec(query.where(col(SpendRow.unattended)) if only_unattended else query).one() or 0.0

    def _describe(self, row: RunRow) -> Run:
        facts = row.model_dump() | {"errand": Errand.model_validate_json(row.errand)}
        if row.status == "running" and (lock := self.claim(row.id, patience=0)):
            lock.release()
            facts["status"] = "interrupted"
        return Run.model_validate(facts)
