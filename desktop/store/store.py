"""Everything that Handrail keeps outside the keyring. Safe to share between threads and processes."""

import json
import secrets
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import ValidationError
from sqlmodel import Session, col, delete, func, select

from browser.protocol.errand import Errand, Status
from browser.protocol.events import STORED, Event
from desktop.processes import addresses
from desktop.store.database import Database, StoreError, plain_failures
from desktop.store.database_file import keep_room
from desktop.store.home import data_folder
from desktop.store.journal import StoredJournal
from desktop.store.settings import Settings
from desktop.store.tables import RunRow, SettingRow, SpendRow
from policies.messages import message
from policies.plain import Plain

DAMAGED = message("The record of this errand is damaged. Check on the site whether anything was sent.")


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
    damaged: bool = False
    """Its row cannot be read. It can only be deleted."""


class Store:
    def __init__(self, home: Path | None = None) -> None:
        self.home = home or data_folder()
        self.database = Database(self.home / "handrail.db")

    def session(self, write: bool = False) -> AbstractContextManager[Session]:
        return self.database.session(write)

    def forget_deleted(self) -> None:
        """Empties the write-ahead log, where deleted rows would linger."""
        self.database.checkpoint()

    def close(self) -> None:
        self.database.close()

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
        return next(map(self._describe, self._rows("WHERE id = ?", run)), None)

    def runs(self, limit: int | None = None) -> list[Run]:
        """Newest first."""
        return [self._describe(row) for row in self._rows("ORDER BY started DESC LIMIT ?", limit or -1)]

    def unended_runs(self) -> list[Run]:
        rows = self._rows("INDEXED BY ix_run_status WHERE status IN ('running', ?) ORDER BY started DESC", "waiting")
        return [self._describe(row) for row in rows]

    def runs_without_booking(self, limit: int | None = None) -> list[Run]:
        """Newest first."""
        newest = "WHERE listed_as = '{}' ORDER BY started DESC LIMIT ?"
        rows = [row for listed in ("", "errand") for row in self._rows(newest.format(listed), limit or -1)]
        return sorted(map(self._describe, rows), key=lambda run: run.started, reverse=True)[:limit]

    def journal(self, run: str, emit: Callable[[Event], None] | None = None) -> StoredJournal:
        return StoredJournal(self.database, run, self.folder(run), emit)

    def events(self, run: str) -> list[Event]:
        return self.journal(run).read(*STORED)

    def folder(self, run: str) -> Path:
        if not (run.isascii() and run.replace("-", "").replace("_", "").isalnum()):
            raise StoreError(message("That is not the id of an errand."))
        return self.home / "runs" / run

    def picture(self, run: str, name: str) -> Path:
        """The file is gone once the picture has expired."""
        return self.folder(run) / "pictures" / Path(name).name

    def claim(self, run: str, patience: float = 0.3) -> ExitStack | None:
        """Makes the caller the run's one owner until it closes the claim or dies. None if it has an owner."""
        with plain_failures(self.home):
            self.folder(run).mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.folder(run) / "owner.lock", thread_local=False)
            try:
                lock.acquire(timeout=patience)
            except Timeout:
                return None
        claim = ExitStack()
        claim.callback(lock.release)
        claim.callback(self._withdraw_address, run)
        return claim

    def publish(self, run: str, address: addresses.Address) -> None:
        """Tells other processes where the run's owner listens."""
        with plain_failures(self.home):
            addresses.publish(self._address_file(run), address)

    def is_live(self, run: str) -> bool:
        return addresses.find(self._address_file(run)) is not None

    def delete_run(self, run: str) -> None:
        """Removes its pictures and downloads first, which on a full disk makes the room to delete its records."""
        keep_room(self.database.path)
        if (claim := self.claim(run)) is None:
            raise StoreError(message("That errand is still running. Stop it first."))
        with claim, plain_failures(self.home):
            for folder in filter(Path.is_dir, self.folder(run).iterdir()):
                shutil.rmtree(folder)
            with self.session(write=True) as session:
                session.exec(delete(RunRow).where(col(RunRow.id) == run))
        with plain_failures(self.home):
            shutil.rmtree(self.folder(run))
        self.database.checkpoint()

    def spent_since(self, start: datetime, only_unattended: bool = False) -> float:
        query = select(func.sum(SpendRow.usd)).where(SpendRow.at >= start)
        with self.session() as session:
            return session.exec(query.where(col(SpendRow.unattended)) if only_unattended else query).one() or 0.0

    def _address_file(self, run: str) -> Path:
        return addresses.workers_folder(self.home) / self.folder(run).name

    def _withdraw_address(self, run: str) -> None:
        with suppress(OSError):
            self._address_file(run).unlink()

    def _rows(self, rest: str, value: object) -> list[dict[str, Any]]:
        """As they are stored, so that one which makes no sense spoils no other."""
        with self.database.connection() as connection:
            return [*map(dict, connection.exec_driver_sql(f"SELECT * FROM run {rest}", (value,)).mappings())]

    def _describe(self, row: dict[str, Any]) -> Run:
        if row["status"] == "running" and not self.is_live(row["id"]):
            # It may have ended since the row was read.
            row = next(iter(self._rows("WHERE id = ?", row["id"])), row)
            row["status"] = "interrupted" if row["status"] == "running" else row["status"]
        try:
            errand = Errand.model_validate_json(row["errand"])
            return Run.model_validate(row | {"errand": errand, "started": f"{row['started']}Z"})
        except ValidationError:
            unknown = {"errand": Errand(task="?"), "started": datetime.now(UTC), "cost_usd": 0, "alarmed": False}
            return Run.model_validate(row | unknown | {"status": "failed", "summary": DAMAGED, "damaged": True})
