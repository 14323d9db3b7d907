"""Routines, one file each. What one is allowed is kept apart from it, so no file can bring its own."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sqlmodel import Field, SQLModel, col, delete, select

from browser.routines.routine import LARGEST_FILE, Routine, RoutineError, parse, same_name
from browser.routines.sharing import without_answers
from desktop.store.database import plain_failures
from desktop.store.files import write_whole
from desktop.store.store import Store
from policies.messages import for_terminal, joined, message


class SiteRow(SQLModel, table=True):
    __tablename__ = "routine_site"

    routine: str = Field(primary_key=True)
    site: str = Field(primary_key=True)


class RoutineList(NamedTuple):
    routines: list[Routine]
    unreadable: list[str]
    """A sentence for each file that could not be read. It is left as it is."""


class Routines:
    def __init__(self, store: Store) -> None:
        self._store, self.folder = store, store.home / "routines"

    def path(self, name: str) -> Path:
        """The digest keeps apart names that differ only in what a file's name cannot hold."""
        key = same_name(name)
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:8]
        return self.folder / f"{re.sub(r'[^a-z0-9]+', '-', key).strip('-')[:40] or 'routine'}-{digest}.json"

    def all(self) -> RoutineList:
        shelf = RoutineList([], [])
        for path in sorted(self.folder.glob("*.json")):
            try:
                routine = read(path)
                if path != self.path(routine.name):
                    raise RoutineError(message("It was not saved under this name. Import it to use it."))
                shelf.routines.append(routine)
            except RoutineError as error:
                shelf.unreadable.append(joined(path.name, str(error), by=": "))
        return shelf

    def get(self, name: str) -> Routine:
        if not self.path(name).exists():
            raise RoutineError(message("There is no routine called “{name}”.", name=name))
        return read(self.path(name))

    def require_free(self, name: str) -> None:
        if self.path(name).exists():
            raise RoutineError(message("There is already a routine called “{name}”. Choose another name.", name=name))

    def add(self, routine: Routine, sites: Iterable[str] = (), replace: bool = False) -> None:
        if not replace:
            self.require_free(routine.name)
        self._forget_permissions(routine.name)
        self.update(routine)
        self.trust(routine.name, sites)

    def update(self, routine: Routine) -> None:
        with plain_failures(self._store.home):
            write_whole(self.path(routine.name), routine.text().encode(errors="replace"))

    def remove(self, name: str) -> None:
        """The rows that it sent stay on record, in case it is made again under the same name."""
        if not self.path(name).exists():
            raise RoutineError(message("There is no routine called “{name}”.", name=name))
        self._forget_permissions(name)
        with plain_failures(self._store.home):
            self.path(name).unlink()

    def import_file(self, path: Path, name: str | None = None) -> Routine:
        routine = read(path)
        self.add(routine := routine.changed(name=name or routine.name))
        return routine

    def export(self, name: str, path: Path, replace: bool = False) -> None:
        text = without_answers(self.get(name)).text()
        try:
            with path.open("w" if replace else "x", encoding="utf-8", errors="replace") as file:
                file.write(text)
        except FileExistsError:
            raise RoutineError(
                joined(
                    message("“{name}” already exists. Choose another name.", name=path.name),
                    for_terminal(message("Or add --replace.")),
                )
            ) from None
        except OSError as error:
            raise RoutineError(
                message("“{name}” could not be written: {reason}.", name=path.name, reason=error.strerror)
            ) from error

    def sites(self, name: str) -> frozenset[str]:
        with self._store.session() as session:
            return frozenset(session.exec(select(SiteRow.site).where(SiteRow.routine == same_name(name))))

    def trust(self, name: str, sites: Iterable[str]) -> None:
        with self._store.session(write=True) as session:
            for site in sites:
                session.merge(SiteRow(routine=same_name(name), site=site))

    def allows_claude(self, name: str) -> bool:
        return same_name(name) in self._store.settings().claude_helps

    def allow_claude(self, name: str, allowed: bool) -> None:
        others = set(self._store.settings().claude_helps) - {same_name(name)}
        self._store.save_settings(claude_helps=sorted(others | {same_name(name)} if allowed else others))

    def _forget_permissions(self, name: str) -> None:
        self.allow_claude(name, False)
        with self._store.session(write=True) as session:
            session.exec(delete(SiteRow).where(col(SiteRow.routine) == same_name(name)))


def read(path: Path) -> Routine:
    try:
        with path.open("rb") as file:
            return parse(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise RoutineError(
            message("“{name}” could not be opened: {reason}.", name=path.name, reason=error.strerror)
        ) from error
