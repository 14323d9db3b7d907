"""`handrail calendar`."""

from typing import Annotated

import typer

from desktop.away.calendars import add_calendar, try_calendar
from desktop.cli.output import Json, fail, show, table
from desktop.store.store import Store
from desktop.vault.connections import Connection
from desktop.vault.vault import KeyringVault
from policies.messages import message

app = typer.Typer(no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="From “calendar list”.")]


@app.command()
def add(
    place: Annotated[str, typer.Argument(metavar="URL_OR_FILE")],
    name: Annotated[str, typer.Option(help="What to call it.")] = "",
    json: Json = False,
) -> None:
    """Let errands know when you are busy, from an .ics feed or file."""
    saved = add_calendar(KeyringVault(Store()), place, name)
    show(json, {"name": saved.name}, message("Saved “{name}” in your keyring.", name=saved.name))


@app.command("list")
def list_(json: Json = False) -> None:
    """List the connected calendars."""
    rows = [{"name": each.name} for each in KeyringVault(Store()).calendars.all()]
    table(json, rows, message("No calendar is connected."), name=message("Name"))


@app.command()
def test(name: Name, json: Json = False) -> None:
    """Read it once."""
    vault = KeyringVault(Store())
    show(json, {"works": True}, try_calendar(vault, _find(vault, name)))


@app.command()
def remove(name: Name, json: Json = False) -> None:
    """Disconnect it."""
    vault = KeyringVault(Store())
    vault.calendars.remove(_find(vault, name).name)
    show(json, {"removed": name}, message("Removed."))


def _find(vault: KeyringVault, name: str) -> Connection:
    return vault.calendars.get(name) or fail(message("No calendar has that name."))
