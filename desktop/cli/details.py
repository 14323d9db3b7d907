"""`handrail details`."""

from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show, table
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.messages import joined, message
from policies.private_details import ME

app = typer.Typer(no_args_is_help=True)

Person = Annotated[str, typer.Option(help="Whose details these are.")]


@app.command("set")
def set_(
    fields: Annotated[list[str], typer.Argument(metavar="LABEL=VALUE...", help="Such as “Full name=Ana Lima”.")],
    person: Person = ME,
    private: Annotated[bool, typer.Option("--private", help="Keep these from Claude, whatever they are.")] = False,
    json: Json = False,
) -> None:
    """Save details for filling in forms. Claude is shown names, addresses and the like; the rest is private."""
    if not all("=" in field for field in fields):
        fail(message('Write each detail as LABEL=VALUE, in quotes if it has spaces: "Full name=Ana Lima".'), code=2)
    given = dict(field.split("=", 1) for field in fields)
    details = KeyringVault(Store()).people
    before = details.private()
    details.update(person, given, private)
    hidden = ", ".join(name.label for name in details.private() if name not in before)
    saved = message("Saved for “{person}”: {labels}.", person=person, labels=", ".join(given))
    told = joined(saved, hidden and message("Private, and kept from Claude: {labels}.", labels=hidden))
    show(json, {"person": person, "labels": list(given)}, told)


@app.command("list")
def list_(json: Json = False) -> None:
    """List everyone's details."""
    details = KeyringVault(Store()).people
    people, private = details.all(), details.private()
    rows = [
        {"person": who, "label": label, "value": value, "private": (who, label) in private}
        for who in people
        for label, value in people[who].items()
    ]
    headings = {"person": message("Person"), "label": message("Label"), "value": message("Value")}
    table(json, rows, message("No details are saved."), **headings, private=message("Private"))


@app.command()
def remove(
    label: Annotated[str | None, typer.Argument(help="The detail to remove.")] = None,
    person: Person = ME,
    everything: Annotated[bool, typer.Option("--all", help="Remove all of this person's details.")] = False,
    json: Json = False,
) -> None:
    """Remove one detail, or a whole person."""
    if everything == (label is not None):
        fail(message("Name one detail to remove, or give --all."), code=2)
    KeyringVault(Store()).people.remove(person, label)
    told = message("Removed {label} for “{person}”.", label=label or message("every detail"), person=person)
    show(json, {"person": person, "label": label}, told)
