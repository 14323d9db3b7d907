"""`handrail mail`."""

from typing import Annotated

import typer

from desktop.away.mailboxes import add_mailbox, mailbox_called, new_mailbox, try_mailbox
from desktop.cli.output import Json, show, table
from desktop.cli.secret_input import read_secret
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.messages import message

app = typer.Typer(no_args_is_help=True)
Address = Annotated[str | None, typer.Argument(help="Needed only if several are connected.")]


@app.command()
def add(
    address: Annotated[str, typer.Option(help="Your e-mail address.")],
    server: Annotated[
        str, typer.Option(metavar="HOST:PORT", help="Its IMAP server, unless the provider is known.")
    ] = "",
    json: Json = False,
) -> None:
    """Connect a mailbox. Its app password comes from a prompt or from standard input."""
    add_mailbox(KeyringVault(Store()), mailbox := new_mailbox(address, server), read_secret(message("Password")))
    show(json, {"address": mailbox.name}, message("Saved “{name}” in your keyring.", name=mailbox.name))


@app.command("list")
def list_(json: Json = False) -> None:
    """List the connected mailboxes."""
    rows = [
        {"address": each.name, "server": f"{each.host}:{each.port}"} for each in KeyringVault(Store()).mailboxes.all()
    ]
    table(json, rows, message("No mailbox is connected."), address=message("E-mail address"), server=message("Server"))


@app.command()
def test(address: Address = None, json: Json = False) -> None:
    """Sign in to it once."""
    vault = KeyringVault(Store())
    show(json, {"works": True}, try_mailbox(vault, mailbox_called(vault, address)))


@app.command()
def remove(address: Address = None, json: Json = False) -> None:
    """Disconnect it, and forget its password."""
    vault = KeyringVault(Store())
    vault.mailboxes.remove(name := mailbox_called(vault, address).name)
    show(json, {"removed": name}, message("Removed."))
