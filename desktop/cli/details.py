"""`handrail details`."""

from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show, table
from desktop.store.store import Store
from desktop.vault.details import ME, Details

app = typer.Typer(no_args_is_help=True)

Person = Annotated[str, typer.Option(help="Whose details these are.")]


@app.command("set")
def set_(
    fields: Annotated[list[str], typer.Argument(metavar="LABEL=VALUE...", help="Such as “Full name=Ana Lima”.")],
    person: Person = ME,
    json: Json = False,
) -> None:
    """Save details for filling in forms. Claude is shown all of them."""
    if not all("=" in field for field in fields):
        fail('Write each detail as LABEL=VALUE, in quotes if it has spaces: "Full name=Ana Lima".', code=2)
    given = dict(field.split("=", 1) for field in fields)
    Details(Store()).update(person, given)
    show(json, {"person": person, "labels": list(given)}, f"Saved for “{person}”: {', '.join(given)}.")


@app.command("list")
def list_(json: Json = False) -> None:
    """List everyone's details."""
    people = Details(Store()).all()
    rows = [{"person": who, "label": label, "value": value} for who in people for label, value in people[who].items()]
    table(json, rows, "No details are saved.")


@app.command()
def remove(
    label: Annotated[str | None, typer.Argument(help="The detail to remove.")] = None,
    person: Person = ME,
    everything: Annotated[bool, typer.Option("--all", help="Remove all of this person's details.")] = False,
    json: Json = False,
) -> None:
    """Remove one detail, or a whole person."""
    if everything == (label is not None):
        fail("Name one detail to remove, or give --all.", code=2)
    Details(Store()).remove(person, label)
    show(json, {"person": person, "label": label}, f"Removed {label or 'every detail'} for “{person}”.")
