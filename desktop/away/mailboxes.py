"""Adding and trying the person's mailboxes. Every call blocks, and bad input raises `AwayError`."""

import re
from contextlib import AbstractContextManager

from desktop.away.failures import AwayError
from desktop.away.imap import TLS_PORT, Imap, connected
from desktop.vault.connections import Mailbox
from desktop.vault.vault import KeyringVault
from policies.fence import host_of
from policies.mail.providers import OTHER, provider_of
from policies.messages import joined, message


def new_mailbox(address: str, server: str) -> Mailbox:
    """With no server, that of a known provider."""
    if not re.fullmatch(r"[^\s@<>\"]+@[^\s@<>\"]+", address := address.strip().lower()):
        raise AwayError(message("That is not an e-mail address. Write it like ana@example.org."))
    provider = provider_of(address)
    if not (server := server.strip() or (provider.server if provider else "")):
        raise AwayError(provider.advice if provider else joined(message("Name the server."), OTHER))
    parts = re.fullmatch(r"(?:imaps?://)?([^/@]+?)(?::(\d{1,5}))?/?", server)
    if not parts or not (host := host_of(parts[1])) or not 0 < (port := int(parts[2] or TLS_PORT)) < 65536:
        raise AwayError(message("That is not a server's name. Write it like imap.example.org."))
    return Mailbox(name=address, host=host, port=port)


def add_mailbox(vault: KeyringVault, mailbox: Mailbox, password: str) -> None:
    """Only a password that works is kept."""
    if not password or not password.isprintable():
        raise AwayError(message("Type or paste the password."))
    vault.find_keyring()
    try:
        with connected(mailbox, password) as imap:
            imap.open("INBOX")
    except AwayError as error:
        advice = provider.advice if error.lasting and (provider := provider_of(mailbox.name)) else ""
        raise AwayError(joined(str(error), advice)) from None
    vault.mailboxes.save(mailbox, password=password)


def opened(vault: KeyringVault, mailbox: Mailbox) -> AbstractContextManager[Imap]:
    return connected(mailbox, vault.mailboxes.secrets(mailbox)["password"])


def try_mailbox(vault: KeyringVault, mailbox: Mailbox) -> str:
    with opened(vault, mailbox) as imap:
        imap.open("INBOX")
    return message("It works: Handrail can read the mail of {address}.", address=mailbox.name)


def mailbox_called(vault: KeyringVault, address: str | None) -> Mailbox:
    """With no address, the only one."""
    found = [each for each in vault.mailboxes.all() if not address or each.name == address.strip().lower()]
    if len(found) > 1:
        raise AwayError(message("Say which mailbox: {names}.", names=", ".join(each.name for each in found)))
    if not found and address:
        raise AwayError(message("The mailbox {address} is not connected.", address=address))
    if not found:
        raise AwayError(message("No mailbox is connected yet. Add one under Connections."))
    return found[0]
