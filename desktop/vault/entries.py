"""Items in the keyring, and the table that names them.

An item is never changed in place. Its row is written first, then its parts under a new id, and one transaction
then swaps it for the old item. So another process sees the old item or the new, and after a crash the table still
names everything that is in the keyring.
"""

import json
import time
import uuid
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from sqlmodel import Session, col, select

from browser.protocol.vault import VaultError
from desktop.store.store import Store
from desktop.store.vault import VaultEntry
from desktop.vault.system import LONGEST, KeyringError, SystemKeyring
from policies.messages import message

VERSION = 1
_TIME_TO_WRITE = 3600

Kind = Literal[
    "login",
    "card",
    "api_key",
    "sign_in_key",
    "detail",
    "loan",
    "mailbox",
    "calendar",
    "phone",
    "hook",
    "plug",
    "partner",
    "invitation",
]
Fields = Mapping[str, str]


class Name(NamedTuple):
    kind: Kind
    site: str = ""
    host: str = ""
    name: str = ""


class LostError(VaultError):
    """The table names an item that the keyring no longer holds whole."""


class Entries:
    def __init__(self, store: Store, keyring: SystemKeyring) -> None:
        self._store = store
        self._keyring = keyring

    def hints(self, kind: Kind, site: str | None = None) -> dict[Name, str]:
        """Every item of a kind, in order of name. This does not touch the keyring."""
        query = select(VaultEntry).where(VaultEntry.kind == kind, col(VaultEntry.litter_after).is_(None))
        with self._store.session() as session:
            rows = session.exec(query if site is None else query.where(VaultEntry.site == site))
            return dict(sorted((Name(kind, row.site, row.host, row.name), row.hint) for row in rows))

    def get(self, name: Name) -> Fields | None:
        tried = None
        # Another process may replace the item while its parts are being read.
        while (parts := self._parts_of(name)) != tried:
            if parts is None:
                return None
            texts = [self._keyring.get(part) for part in parts]
            if None not in texts:
                return _unpack("".join(filter(None, texts)))
            tried = parts
        if tried:
            raise LostError(message("That item is no longer in your keyring. Save it again in Handrail."))
        return None

    def put(self, name: Name, fields: Fields, hint: str = "", replace: bool = True) -> None:
        self._keyring.find()
        text = json.dumps({"version": VERSION, "fields": dict(fields)})
        texts = [text[at : at + LONGEST] for at in range(0, len(text), LONGEST)]
        key, deadline = uuid.uuid4().hex, time.time() + _TIME_TO_WRITE
        with self._store.session(write=True) as session:
            session.add(VaultEntry(id=key, hint=hint, parts=len(texts), litter_after=deadline, **name._asdict()))
        for part, text in zip(_parts(key, len(texts)), texts, strict=True):
            self._keyring.set(part, text)
        if not self._swap_in(name, key, replace):
            for part in _parts(key, len(texts)):
                self._keyring.delete(part)
            raise VaultError(message("Handrail's data was deleted while this was being saved, so it was not saved."))
        with suppress(KeyringError):
            self._sweep()

    def note(self, name: Name) -> None:
        """An entry that is all in its name, and so needs no keyring."""
        with self._store.session(write=True) as session:
            if not _in_use(session, name):
                session.add(VaultEntry(id=uuid.uuid4().hex, parts=0, **name._asdict()))

    def remove(self, name: Name) -> None:
        """Keeps the row if the keyring refuses, so that the person sees that the item is still there."""
        with self._store.session() as session:
            rows = [(row.id, row.parts) for row in _in_use(session, name)]
        self._erase(rows)

    def wipe(self) -> None:
        with self._store.session() as session:
            rows = [(row.id, row.parts) for row in session.exec(select(VaultEntry))]
        self._erase(rows)

    def _parts_of(self, name: Name) -> list[str] | None:
        with self._store.session() as session:
            return next((_parts(row.id, row.parts) for row in _in_use(session, name)), None)

    def _swap_in(self, name: Name, key: str, replace: bool) -> bool:
        with self._store.session(write=True) as session:
            old, new = _in_use(session, name), session.get(VaultEntry, key)
            if new is None:
                return False
            new.litter_after = None
            for row in old if replace or not old else [new]:
                row.litter_after = 0
            return True

    def _sweep(self) -> None:
        with self._store.session() as session:
            litter = session.exec(select(VaultEntry).where(col(VaultEntry.litter_after) < time.time()))
            rows = [(row.id, row.parts) for row in litter]
        self._erase(rows)

    def _erase(self, rows: list[tuple[str, int]]) -> None:
        for key, count in rows:
            for part in _parts(key, count):
                self._keyring.delete(part)
            with self._store.session(write=True) as session:
                if row := session.get(VaultEntry, key):
                    session.delete(row)


def _in_use(session: Session, name: Name) -> list[VaultEntry]:
    return list(session.exec(select(VaultEntry).filter_by(**name._asdict(), litter_after=None)))


def _parts(key: str, count: int) -> list[str]:
    return [f"{key}-{number}" for number in range(count)]


def _unpack(text: str) -> Fields:
    try:
        item = json.loads(text)
        if item["version"] > VERSION:
            raise VaultError(message("That item was saved by a newer Handrail. Update Handrail to use it."))
        return dict(item["fields"])
    except (ValueError, KeyError, TypeError):
        raise LostError(message("That item is damaged in your keyring. Save it again in Handrail.")) from None
