"""`handrail phone`."""

from typing import Annotated

import segno
import typer

from desktop.away import phone
from desktop.cli.output import Json, fail, show
from desktop.cli.terms import usage_errors
from desktop.language.formats import FORMATS
from desktop.store.store import Store
from desktop.store.troubles import trouble_of
from desktop.vault.vault import KeyringVault
from policies.messages import joined, message

app = typer.Typer(no_args_is_help=True)
NOT_PAIRED = message("No phone is paired.")


@app.command()
def pair(
    server: Annotated[str, typer.Option(metavar="URL", help="An ntfy server.")] = phone.PUBLIC_SERVER,
    up_to: Annotated[
        str | None, typer.Option(metavar="SUM", help="Let it say yes up to this sum, or if “free”.")
    ] = None,
    json: Json = False,
) -> None:
    """Pair a phone that has the ntfy app, in place of any earlier one."""
    with usage_errors():
        made = phone.pair(KeyringVault(Store()), server, up_to, FORMATS)
    if not json:
        segno.make(made.app_link).terminal(compact=True)
    how = message("Scan the code, or subscribe to {address} in the ntfy app.", address=made.web_page)
    words = joined(how, phone.limit_words(made.pairing.limit), phone.WHO_CAN_READ, by="\n")
    show(json, {"topic": made.topic, "server": made.pairing.server}, words)


@app.command()
def status(json: Json = False) -> None:
    """Show whether a phone is paired, and what it may say yes to."""
    store = Store()
    if (pairing := KeyringVault(store).phones.get("phone")) is None:
        return show(json, {"paired": False}, NOT_PAIRED)
    trouble = trouble_of(store, pairing.revision)
    facts = {"paired": True, "trouble": trouble, **pairing.model_dump(mode="json", include={"server", "limit"})}
    return show(json, facts, joined(pairing.server, phone.limit_words(pairing.limit), trouble, by="\n"))


@app.command()
def test(json: Json = False) -> None:
    """Send it a message."""
    vault = KeyringVault(Store())
    paired = phone.with_secrets(vault, vault.phones.get("phone") or fail(NOT_PAIRED))
    show(json, {"works": True}, phone.try_phone(paired, FORMATS))


@app.command()
def unpair(json: Json = False) -> None:
    """Tell it nothing more. Its buttons stop working."""
    KeyringVault(Store()).phones.remove("phone")
    show(json, {"paired": False}, NOT_PAIRED)
