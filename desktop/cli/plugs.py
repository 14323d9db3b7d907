"""`handrail plugs`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from desktop.agents import plugs
from desktop.cli.errand_options import Many, Text, option
from desktop.cli.output import Json, fail, is_yes, plain, show, table
from desktop.cli.secret_input import read_secret
from desktop.language.formats import tr
from desktop.store.store import Store
from desktop.vault.connections import Plug
from desktop.vault.vault import KeyringVault
from policies.messages import message

app = typer.Typer(no_args_is_help=True)
ReadOnly = Annotated[Many, option("--read-only", "A tool that changes nothing, and so need not ask.", "TOOL")]


@app.command()
def add(
    name: str,
    command: Annotated[Many, typer.Argument(metavar="-- COMMAND...")] = None,
    url: Annotated[Text, option("--url", "Its address, in place of a command.", "URL")] = None,
    token: Annotated[bool, option("--token", "Read a token for that address from a prompt or standard input.")] = False,
    env: Annotated[Many, option("--env", "A variable for the command. Its value is read like a token.", "NAME")] = None,
    about: Annotated[str, option("--about", "One line that tells Claude what it is for.", "TEXT")] = "",
    read_only: ReadOnly = None,
    json: Json = False,
) -> None:
    """Add an MCP server whose tools errands may use."""
    if bool(url) == bool(command) or (token and not url) or (env and url):
        fail(message("Give either a command, with any --env, or --url, with any --token."), 2)
    (vault := KeyringVault(Store())).find_keyring()
    if url:
        how = plugs.by_address(url, read_secret(message("Token")) if token else "")
    else:
        how = plugs.by_command(command or (), {each: read_secret(each) for each in env or ()}, Path.cwd())
    offer = plugs.look_at(name, how)
    _report(offer.accept(vault, read_only or _ask(offer, [], json), about), offer, json)


@app.command()
def accept(name: str, read_only: ReadOnly = None, json: Json = False) -> None:
    """Accept its tools as they are now. One that has changed is no longer read-only, unless you say so."""
    plug = _find(vault := KeyringVault(Store()), name)
    offer = plugs.look_at(name, vault.plugs.secrets(plug))
    kept = plugs.still_read_only(plug, offer)
    _report(offer.accept(vault, [*kept, *(read_only or _ask(offer, kept, json))], plug.about), offer, json)


@app.command("list")
def list_(json: Json = False) -> None:
    """List the plugs."""
    known = KeyringVault(Store()).plugs.all()
    rows = [
        {"name": p.name, "tools": len(p.tools), "read_only": p.read_only if json else ", ".join(p.read_only)}
        for p in known
    ]
    table(
        json,
        rows,
        message("No plug is added."),
        name=message("Name"),
        tools=message("Tools"),
        read_only=message("Only reads"),
    )


@app.command()
def remove(name: str, json: Json = False) -> None:
    """Remove it, with its secrets."""
    vault = KeyringVault(Store())
    vault.plugs.remove(_find(vault, name).name)
    show(json, {"removed": name}, message("Removed."))


def _find(vault: KeyringVault, name: str) -> Plug:
    return vault.plugs.get(name) or fail(message("No plug has that name."))


def _ask(offer: plugs.Offer, settled: list[str], json: bool) -> list[str]:
    proposed = [tool.name for tool in offer.tools if tool.claims_to_read and tool.name not in settled]
    if json or not proposed or not sys.stdin.isatty():
        return []
    question = tr("It says that these only read: {tools}. Use them without asking?").format(tools=", ".join(proposed))
    return proposed if is_yes(input(f"{plain(question)} ").strip()) else []


def _report(plug: Plug, offer: plugs.Offer, json: bool) -> None:
    rows = [{"tool": tool.name, "read_only": tool.name in plug.read_only, "about": tool.about} for tool in offer.tools]
    table(
        json,
        rows,
        message("It has no tools."),
        tool=message("Name"),
        read_only=message("Only reads"),
        about=message("What"),
    )
