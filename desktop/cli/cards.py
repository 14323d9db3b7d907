"""`handrail cards`."""

from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show, table
from desktop.cli.secret_input import read_secret
from desktop.store.store import Store
from desktop.vault.cards import new_card
from desktop.vault.vault import KeyringVault

app = typer.Typer(no_args_is_help=True)


@app.command()
def add(
    expiry: Annotated[str, typer.Option(help="As on the card, such as 08/29.")],
    holder: Annotated[str, typer.Option(help="The name on the card.")] = "",
    name: Annotated[str, typer.Option(help="What to call it. By default, its brand and last four digits.")] = "",
    json: Json = False,
) -> None:
    """Save a card. Its number and then its security code come from prompts, or two lines of standard input."""
    card = new_card(read_secret("Card number"), expiry, read_secret("Security code (optional)"), holder, name)
    KeyringVault(Store()).cards.save(card)
    show(json, {"name": card.name}, f"Saved “{card.name}” in your keyring.")


@app.command("list")
def list_(json: Json = False) -> None:
    """List the saved cards by name and last four digits."""
    table(json, [card._asdict() for card in KeyringVault(Store()).cards.all()], "No cards are saved.")


@app.command()
def remove(name: str, json: Json = False) -> None:
    """Remove a card."""
    cards = KeyringVault(Store()).cards
    if name not in (card.name for card in cards.all()):
        fail("No card has that name. “handrail cards list” shows those that are saved.")
    cards.remove(name)
    show(json, {"name": name}, f"Removed “{name}”.")
