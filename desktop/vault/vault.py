"""The vault, as the rest of Handrail sees it."""

import os

from browser.protocol.vault import Account, Card, Login, SignIn, VaultError
from desktop.store.store import Store
from desktop.vault.cards import Cards
from desktop.vault.connections import Caller, Connection, Connections, Described, Invitation, Mailbox, Pairing, Plug
from desktop.vault.details import Details
from desktop.vault.entries import Entries, LostError, Name
from desktop.vault.loans import Loans
from desktop.vault.logins import Logins
from desktop.vault.sign_ins import SavedSignIns
from desktop.vault.system import KeyringError, SystemKeyring, off_loop
from policies.messages import for_terminal, joined, message
from policies.private_details import DetailName

__all__ = ["KeyringError", "KeyringVault", "VaultError"]

_API_KEY = Name("api_key")
NO_KEY = joined(
    message("Handrail has no Anthropic key yet. Paste one in Settings."),
    for_terminal(message("Or run “handrail key set”.")),
)


class KeyringVault:
    """The coroutines serve runs. Everything else blocks, so call it from neither the event loop nor Qt's thread."""

    def __init__(self, store: Store, keyring: SystemKeyring | None = None) -> None:
        self._keyring = keyring or SystemKeyring()
        self._entries = Entries(store, self._keyring)
        self.logins = Logins(self._entries)
        self.cards = Cards(self._entries)
        self.people = Details(store, self._entries)
        self._loans = Loans(self._entries)
        self.sign_ins = SavedSignIns(store, self._entries)
        self.mailboxes = Connections(self._entries, "mailbox", Mailbox)
        self.calendars = Connections(self._entries, "calendar", Connection)
        self.phones = Connections(self._entries, "phone", Pairing)
        self.hooks = Connections(self._entries, "hook", Caller)
        """Each is named by its schedule's id."""
        self.plugs = Connections(self._entries, "plug", Plug)
        self.partners = Connections(self._entries, "partner", Described)
        self.invitations = Connections(self._entries, "invitation", Invitation)

    def check(self) -> None:
        """Raises `KeyringError`, with the remedy, unless there is a keyring and it opens."""
        self._keyring.get("check")

    def find_keyring(self) -> None:
        """Like `check`, but leaves a locked keyring locked."""
        self._keyring.find()

    def api_key(self) -> str | None:
        if key := os.environ.get("HANDRAIL_API_KEY", "").strip():
            return key
        try:
            return (self._entries.get(_API_KEY) or {}).get("key")
        except LostError:
            return None

    def has_api_key(self) -> bool:
        """Does not touch the keyring."""
        return bool(os.environ.get("HANDRAIL_API_KEY", "").strip() or self._entries.hints("api_key"))

    def set_api_key(self, key: str) -> None:
        key = key.strip().strip("\"'")
        if not key or not all("!" <= letter <= "~" for letter in key):
            raise VaultError(
                message("That does not look like a key. Copy it again: it is one long word, with no spaces.")
            )
        self._entries.put(_API_KEY, {"key": key})

    def remove_api_key(self) -> None:
        self._entries.remove(_API_KEY)

    def remove_login(self, account: Account) -> None:
        """Also signs out of its site: saved cookies would otherwise keep the account open."""
        self.logins.remove(account)
        self.sign_ins.forget(account.site)

    def wipe(self) -> None:
        """Removes everything. Call it before deleting the database, which holds the keyring items' names."""
        self._entries.wipe()
        for site in self.sign_ins.sites():
            self.sign_ins.forget(site)
        for person in {*self.people.ordinary(), *(name.person for name in self.people.private())}:
            self.people.remove(person)

    async def read_api_key(self) -> str | None:
        return await off_loop(self.api_key)

    async def details(self) -> dict[str, dict[str, str]]:
        return await off_loop(self.people.ordinary)

    async def private_details(self) -> list[DetailName]:
        return await off_loop(self.people.private)

    async def detail(self, name: DetailName) -> str:
        return await off_loop(lambda: self.people.value(name))

    async def secure_details(self) -> None:
        await off_loop(self.people.secure)

    async def is_lent(self, item: Account | DetailName, host: str) -> bool:
        return await off_loop(lambda: self._loans.has(item, host))

    async def lend(self, item: Account | DetailName, host: str) -> None:
        await off_loop(lambda: self._loans.add(item, host))

    async def home_town(self) -> str | None:
        return await off_loop(self.people.home_town)

    async def accounts(self, site: str) -> list[Account]:
        return await off_loop(lambda: self.logins.all(site))

    async def card_names(self) -> list[str]:
        return [card.name for card in await off_loop(self.cards.all)]

    async def require_keyring(self) -> None:
        await off_loop(self.find_keyring)

    async def login(self, account: Account) -> Login:
        return await off_loop(lambda: self.logins.get(account))

    async def card(self, name: str) -> Card:
        return await off_loop(lambda: self.cards.get(name))

    async def save_login(self, login: Login) -> None:
        await off_loop(lambda: self.logins.save(login))

    async def sign_in(self, site: str) -> SignIn | None:
        return await off_loop(lambda: self.sign_ins.get(site))

    async def save_sign_in(self, site: str, sign_in: SignIn) -> None:
        await off_loop(lambda: self.sign_ins.save(site, sign_in))
