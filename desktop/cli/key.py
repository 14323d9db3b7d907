"""`handrail key`."""

import typer

from desktop.cli.output import Json, show
from desktop.cli.secret_input import read_secret
from desktop.store.store import Store
from desktop.vault.vault import KeyringVault
from policies.messages import message

app = typer.Typer(no_args_is_help=True)


@app.command("set")
def set_(json: Json = False) -> None:
    """Save your Anthropic key in the keyring. It comes from a prompt or standard input."""
    KeyringVault(Store()).set_api_key(read_secret(message("Anthropic key")))
    show(json, {"saved": True}, message("Saved the key in your keyring."))


@app.command()
def remove(json: Json = False) -> None:
    """Remove the key from the keyring."""
    KeyringVault(Store()).remove_api_key()
    show(json, {"saved": False}, message("Your keyring now holds no key for Handrail."))
