"""Reads a mailbox by IMAP. Folders are opened read-only, so nothing is marked or moved. Every call blocks."""

import ssl
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import NamedTuple

import truststore
from imapclient import IMAPClient, exceptions

from desktop.away.failures import AwayError, unreachable
from desktop.vault.connections import Mailbox
from policies.fence import is_loopback
from policies.mail.letters import Letter
from policies.mail.providers import signs_as
from policies.messages import message

PATIENCE, TLS_PORT, AT_ONCE = 20, 993, 100


class Listed(NamedTuple):
    number: int
    arrived: datetime
    size: int
    letter: Letter
    """Only its headers."""


class Imap:
    def __init__(self, client: IMAPClient, mailbox: Mailbox) -> None:
        self.client, self._signs_as = client, signs_as(mailbox.host)

    def folders(self) -> list[str]:
        return [name for flags, _, name in self.client.list_folders() if rb"\Noselect" not in flags]

    def open(self, folder: str) -> tuple[int, int]:
        """Its numbering, and the number that its next mail will get."""
        try:
            facts = self.client.select_folder(folder, readonly=True)
        except exceptions.IMAPClientAbortError:
            raise
        except exceptions.IMAPClientError:
            names = ", ".join(self.folders()[:30])
            raise AwayError(
                message("There is no folder “{name}”. There are: {names}.", name=folder, names=names)
            ) from None
        return facts[b"UIDVALIDITY"], facts.get(b"UIDNEXT") or max(self.client.search(), default=0) + 1

    def numbered_from(self, first: int) -> list[int]:
        """A range that ends in * always holds the last mail, however old."""
        self.client.noop()
        return sorted(number for number in self.client.search(["UID", f"{first}:*"]) if number >= first)

    def arrived_around(self, since: datetime, *criteria: str) -> list[int]:
        """IMAP searches by whole days, in a zone of the server's choosing."""
        return sorted(self.client.search(["SINCE", (since - timedelta(days=1)).date(), *criteria]))

    def listed(self, numbers: Sequence[int]) -> Iterator[Listed]:
        for start in range(0, len(numbers), AT_ONCE):
            found = self.client.fetch(
                numbers[start : start + AT_ONCE], ["INTERNALDATE", "RFC822.SIZE", "BODY.PEEK[HEADER]"]
            )
            for number, parts in sorted(found.items()):
                letter = Letter(parts.get(b"BODY[HEADER]") or b"", self._signs_as)
                yield Listed(number, parts[b"INTERNALDATE"], parts[b"RFC822.SIZE"], letter)

    def whole(self, number: int) -> Letter | None:
        """None if it has been deleted meanwhile."""
        data = self.client.fetch([number], ["BODY.PEEK[]"]).get(number, {}).get(b"BODY[]")
        return Letter(data, self._signs_as) if data else None

    def wait_for_change(self, seconds: float) -> None:
        self.client.idle()
        self.client.idle_check(seconds)
        self.client.idle_done()


@contextmanager
def connected(mailbox: Mailbox, password: str) -> Iterator[Imap]:
    """Raises `AwayError` at any failure of the server, also later on."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        client = IMAPClient(
            mailbox.host, mailbox.port, ssl=mailbox.port == TLS_PORT, ssl_context=context, timeout=PATIENCE
        )
        client.normalise_times = False
        try:
            if mailbox.port != TLS_PORT and not is_loopback(mailbox.host):
                _start_tls(client, mailbox, context)
            _sign_in(client, mailbox, password)
            yield Imap(client, mailbox)
        finally:
            with suppress(OSError):
                client.shutdown()
    except (OSError, exceptions.IMAPClientError) as error:
        raise unreachable(mailbox.host, error) from None


def _start_tls(client: IMAPClient, mailbox: Mailbox, context: ssl.SSLContext) -> None:
    if not client.has_capability("STARTTLS"):
        words = message("{server} offers no secure connection, so your password was not sent.", server=mailbox.host)
        raise AwayError(words, lasting=True)
    client.starttls(context)


def _sign_in(client: IMAPClient, mailbox: Mailbox, password: str) -> None:
    try:
        (client.login if f"{mailbox.name}{password}".isascii() else client.plain_login)(mailbox.name, password)
    except exceptions.LoginError as error:
        if isinstance(error.__context__, exceptions.IMAPClientAbortError) or "[UNAVAILABLE]" in str(error):
            raise
        words = message("{server} refused the password of {address}.", server=mailbox.host, address=mailbox.name)
        raise AwayError(words, lasting=True) from None
