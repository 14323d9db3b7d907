"""The paired phone: its topics, and the buttons that only this computer can make."""

import hmac
import secrets
import time
from datetime import UTC, datetime
from typing import NamedTuple

from desktop.away import ntfy
from desktop.away.failures import AwayError
from desktop.grants.advance import read_limit
from desktop.language.formats import Formats
from desktop.vault.connections import Pairing
from desktop.vault.vault import KeyringVault
from policies.fence import is_web, web_address
from policies.messages import message
from policies.phone import PhoneLimit
from policies.secret_fields import is_protected

PUBLIC_SERVER = "https://ntfy.sh"
BUTTON_SECONDS = 2 * 60 * 60
WHO_CAN_READ = message(
    "Whoever runs the server can read these messages and press their buttons, and so can anyone who sees the code. "
    "They name the site, the item, the date and the total, and never your answers, pictures or passwords."
)


class Tap(NamedTuple):
    run: str
    approval: int
    allow: bool
    """A run never uses an approval's number again, so a button works once, and for one deal."""
    expires: int


class Phone(NamedTuple):
    pairing: Pairing
    topic: str
    replies: str
    key: str

    @property
    def web_page(self) -> str:
        return f"{self.pairing.server}/{self.topic}"

    @property
    def app_link(self) -> str:
        scheme, _, rest = self.web_page.partition("://")
        return f"ntfy://{rest}" + ("" if scheme == "https" else "?secure=false")

    def tell(self, title: str, text: str, buttons: dict[str, Tap] | None = None) -> None:
        """It blocks."""
        url = f"{self.pairing.server}/{self.replies}"
        actions = [
            {"action": "http", "label": label, "url": url, "body": self._signed(tap), "clear": True}
            for label, tap in (buttons or {}).items()
        ]
        facts = {"topic": self.topic, "title": title, "message": text, "priority": 4 if actions else 3}
        ntfy.publish(self.pairing.server, facts | {"actions": actions})

    def tap_in(self, text: str) -> Tap | None:
        """None unless this pairing made it."""
        parts = text.split(" ")
        if len(parts) != 5 or not all(part.isascii() and part.isdecimal() and len(part) < 12 for part in parts[1:4]):
            return None
        tap = Tap(parts[0], int(parts[1]), parts[2] == "1", int(parts[3]))
        return tap if text.isascii() and hmac.compare_digest(self._signed(tap), text) else None

    def _signed(self, tap: Tap) -> str:
        words = f"{tap.run} {tap.approval} {tap.allow:d} {tap.expires}"
        return f"{words} {hmac.digest(self.key.encode(), words.encode(), 'sha256').hex()}"


def fresh_tap(run: str, approval: int, allow: bool) -> Tap:
    return Tap(run, approval, allow, int(time.time()) + BUTTON_SECONDS)


def pair(vault: KeyringVault, server: str, up_to: str | None, formats: Formats) -> Phone:
    """Takes the place of any earlier phone, whose buttons then do nothing. It blocks."""
    if not is_web(server := web_address(server).rstrip("/")) or not is_protected(server) or {*"@?#"} & {*server}:
        raise AwayError(message("The server's address must start with https, like https://ntfy.sh."))
    limit = None if up_to is None else PhoneLimit(up_to=None if up_to.strip().lower() == "free" else read_limit(up_to))
    made = {name: f"handrail-{secrets.token_hex(16)}" for name in ("topic", "replies", "key")}
    phone = Phone(Pairing(server=server, limit=limit, since=datetime.now(UTC)), **made)
    vault.find_keyring()
    try_phone(phone, formats)
    vault.phones.save(phone.pairing, **made)
    return phone


def with_secrets(vault: KeyringVault, pairing: Pairing) -> Phone:
    """It blocks."""
    return Phone(pairing, **vault.phones.secrets(pairing))


def try_phone(phone: Phone, formats: Formats) -> str:
    phone.tell("Handrail", formats.tr("This phone will be told when an errand needs you."))
    return message("A message was sent. It should be on your phone now.")


def limit_words(limit: PhoneLimit | None) -> str:
    if limit is None:
        return message("This phone can only say no.")
    if limit.up_to is None:
        return message("This phone can say yes to what is free.")
    return message("This phone can say yes to at most {limit} each time.", limit=limit.up_to)
