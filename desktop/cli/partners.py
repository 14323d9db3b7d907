"""`handrail partners`."""

from typing import Annotated

import typer

from desktop.agents import invitations
from desktop.cli.errand_options import option
from desktop.cli.output import Json, fail, show, table
from desktop.cli.secret_input import read_secret
from desktop.processes.ports import LOOPBACK
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.messages import message

app = typer.Typer(no_args_is_help=True)


@app.command()
def add(
    name: str,
    url: Annotated[str, typer.Argument(help="The address of its card.")],
    token: Annotated[bool, option("--token", "Read a token for it from a prompt or standard input.")] = False,
    json: Json = False,
) -> None:
    """Add an A2A agent that errands may ask."""
    from desktop.agents.partners import add_partner

    partner = add_partner(KeyringVault(Store()), name, url, read_secret(message("Token")) if token else "")
    show(json, {"name": partner.name, "about": partner.about}, f"{partner.name}: {partner.about}")


@app.command()
def invite(
    name: str,
    share: Annotated[bool, option("--share", "Its errands may use your logins and details.")] = False,
    host: Annotated[str, option("--host", "Listen on this address of your own network, unencrypted.", "IP")] = LOOPBACK,
    json: Json = False,
) -> None:
    """Let another agent ask Handrail for errands. You accept each one first."""
    url, token = invitations.invite(KeyringVault(Store()), name, share, host)
    show(json, {"name": name, "url": url, "token": token}, f"{url}\nAuthorization: Bearer {token}")


@app.command("list")
def list_(json: Json = False) -> None:
    """List the agents that errands may ask, and those that are invited."""
    vault = KeyringVault(Store())
    rows = [{"name": each.name, "invited": False, "about": each.about} for each in vault.partners.all()]
    rows += [{"name": each.name, "invited": True, "about": each.url} for each in vault.invitations.all()]
    table(
        json,
        rows,
        message("No partner is added."),
        name=message("Name"),
        invited=message("Invited"),
        about=message("What"),
    )


@app.command()
def remove(name: str, json: Json = False) -> None:
    """Remove it, and withdraw its invitation."""
    vault = KeyringVault(Store())
    if not (vault.partners.get(name) or vault.invitations.get(name)):
        fail(message("No partner has that name."))
    vault.invitations.remove(name)
    vault.partners.remove(name)
    show(json, {"removed": name}, message("Removed."))
