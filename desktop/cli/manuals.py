"""`handrail manuals`: standing instructions for Claude."""

import sys
from typing import Annotated

import typer

from browser.protocol.manual import Manual
from desktop.cli.output import Json, complain, show, table
from desktop.store.manuals import Manuals, name_for
from desktop.store.routines import Routines
from desktop.store.store import Store
from policies.messages import message

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_manuals(json: Json = False) -> None:
    """List the manuals."""
    manuals, unreadable = Manuals(Store()).all()
    headings = {"name": message("Name"), "description": message("Description"), "routine": message("Routine")}
    table(json, [each.model_dump(include=set(headings)) for each in manuals], message("No manuals yet."), **headings)
    for problem in unreadable:
        complain(problem)


@app.command()
def add(
    title: str,
    when: Annotated[str, typer.Option(help="One line on when it applies.")],
    text: Annotated[str | None, typer.Option(help="The instructions. Read from standard input if left out.")] = None,
    routine: Annotated[str | None, typer.Option(help="A routine that Claude may run as one step.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over a manual of the same name.")] = False,
    json: Json = False,
) -> None:
    """Write a manual."""
    store = Store()
    manual = Manual(
        name=name_for(title),
        title=title.strip(),
        description=when,
        text=sys.stdin.read() if text is None else text,
        routine=Routines(store).get(routine).name if routine else "",
    )
    Manuals(store).save(manual, new=not replace)
    show(json, {"name": manual.name}, message("Saved the manual “{name}”.", name=manual.name))


@app.command("show")
def show_manual(name: str, json: Json = False) -> None:
    """Print a manual."""
    manual = Manuals(Store()).get(name)
    show(json, manual.model_dump(), f"{manual.title or manual.name}: {manual.description}\n\n{manual.text}")


@app.command()
def remove(name: str, json: Json = False) -> None:
    """Delete a manual."""
    Manuals(Store()).remove(name)
    show(json, {"removed": name}, message("Deleted the manual “{name}”.", name=name))
