"""Each site's cookies and storage, encrypted under a key that only the keyring holds."""

from __future__ import annotations

import base64
import os
from typing import TYPE_CHECKING

from sqlmodel import select

from browser.protocol.vault import SignIn
from desktop.store.store import Store
from desktop.store.vault import SealedSignIn
from desktop.vault.entries import Entries, LostError, Name
from policies.messages import message

# The library holds 8 MB, and an idle Handrail opens no sign-in, so it is imported where it is used.
if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_KEY = Name("sign_in_key")
_VERSION = b"\x01"
_NONCE = 12


class SavedSignIns:
    def __init__(self, store: Store, entries: Entries) -> None:
        self._store = store
        self._entries = entries

    def sites(self) -> list[str]:
        with self._store.session() as session:
            return sorted(session.exec(select(SealedSignIn.site)))

    def get(self, site: str) -> SignIn | None:
        """One that cannot be decrypted counts as none: the site will simply ask to sign in again."""
        from cryptography.exceptions import InvalidTag

        with self._store.session() as session:
            row = session.get(SealedSignIn, site)
            sealed = row.sealed if row else b""
        if not sealed.startswith(_VERSION) or not (cipher := self._cipher()):
            return None
        nonce, body = sealed[1 : 1 + _NONCE], sealed[1 + _NONCE :]
        try:
            return SignIn.model_validate_json(cipher.decrypt(nonce, body, site.encode()))
        except (InvalidTag, ValueError):
            return None

    def save(self, site: str, sign_in: SignIn) -> None:
        if not (sign_in.cookies or sign_in.storage):
            self.forget(site)
            return
        nonce = os.urandom(_NONCE)
        # The site's name is sealed in, so that a row copied to another site's name does not open.
        body = (self._cipher() or self._new_cipher()).encrypt(nonce, sign_in.model_dump_json().encode(), site.encode())
        with self._store.session(write=True) as session:
            session.merge(SealedSignIn(site=site, sealed=_VERSION + nonce + body))

    def forget(self, site: str) -> None:
        with self._store.session(write=True) as session:
            if row := session.get(SealedSignIn, site):
                session.delete(row)

    def _cipher(self) -> AESGCM | None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        try:
            fields = self._entries.get(_KEY)
        except LostError:
            self._entries.remove(_KEY)
            return None
        return AESGCM(base64.b64decode(fields["key"])) if fields else None

    def _new_cipher(self) -> AESGCM:
        # If two processes make a key at once, both go on with the first.
        self._entries.put(_KEY, {"key": base64.b64encode(os.urandom(32)).decode()}, replace=False)
        if cipher := self._cipher():
            return cipher
        raise LostError(message("Your keyring did not keep what Handrail gave it, so the sign-in was not saved."))
