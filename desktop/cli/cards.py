"""`handrail cards`."""

from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show, table
from desktop.cli.secret_input import read_secret
from desktop.store.store import Store
from desktop.vault.cards import new_card
from desktop.vault.vault import KeyringVault
from policies.messages import message

app = typer.Typer(no_args_is_help=True)


@app.command()
def add(
    expiry: Annotated[str, typer.Option(help="As on the card, such as 08/29.")],
    holder: Annotated[str, typer.Option(help="The name on the card.")] = "",
    name: Annotated[str, typer.Option(help="What to call it. By default, its brand and last four digits.")] = "",
    json: Json = False,
) -> None:
    """Save a card. Its number and then its security code come from prompts, or two lines of standard input."""
    card = new_card(
        read_secret(message("Card number")), expiry, read_secret(message("Security code (optional)")), holder, name
    )
    KeyringVault(Store()).cards.save(card)
    show(json, {"name": card.name}, message("Saved “{name}” in your keyring.", name=card.name))


@app.command("list")
def list_(json: Json = False) -> None:
    """List the saved cards by name and last four digits."""
    rows = [card._asdict() for card in KeyringVault(Store()).cards.all()]
    table(json, rows, message("No cards are saved."), name=message("Name"), ending=message("Ending"))


@app.command()
def remove(name: str, json: Json = False) -> None:
    """Remove a card."""
    cards = KeyringVault(Store()).cards
    if name not in (card.name for card in cards.all()):
        fail(message("No card has that name. “handrail cards list” shows those that are saved."))
    cards.remove(name)
    show(json, {"name": name}, message("Removed “{name}”.", name=name))
