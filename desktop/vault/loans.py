"""The hosts that the person has let have a login saved for another host, or a private detail in routines."""

import json

from browser.protocol.vault import Account
from desktop.vault.entries import Entries, Name
from policies.private_details import DetailName


class Loans:
    """Never touches the keyring."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def has(self, item: Account | DetailName, host: str) -> bool:
        return Name("loan", host=host, name=_key(item)) in self._entries.hints("loan")

    def add(self, item: Account | DetailName, host: str) -> None:
        self._entries.note(Name("loan", host=host, name=_key(item)))

    def end(self, item: Account | DetailName) -> None:
        for name in self._entries.hints("loan"):
            if name.name == _key(item):
                self._entries.remove(name)


def _key(item: Account | DetailName) -> str:
    return json.dumps([item.site, item.host, item.username] if isinstance(item, Account) else item)
