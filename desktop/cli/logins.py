"""`handrail logins`."""

from pathlib import Path
from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show, table
from desktop.cli.secret_input import read_secret
from desktop.store.store import Store
from desktop.vault.importing import Reason, Remark, Report, import_logins
from desktop.vault.logins import new_login, place_of
from desktop.vault.vault import KeyringVault

app = typer.Typer(no_args_is_help=True)

Site = Annotated[str, typer.Option(help="The site or its address, such as example.com.")]
REASONS = {
    Reason.NOT_A_LOGIN: "it is a note, a folder or something else that is not a login",
    Reason.CARD: "it is a card; save it with “handrail cards add”",
    Reason.DISCARDED: "it was archived or in the bin",
    Reason.NO_PASSWORD: "it has no password",
    Reason.NO_ADDRESS: "it has no web address",
    Reason.MISALIGNED: "its cells do not line up with the headings",
    Reason.SPOILT: "another program seems to have changed its password; export again, and do not open the file",
    Reason.ENCODING: "its accented letters cannot be read for certain; export again, and do not open the file",
    Reason.REPEATED: "another row has a different password for the same account, and that one was used",
    Reason.DIFFERS: "it differs from the login already saved, which was kept; --replace takes the file's",
    Reason.BAD_SEED: "its one-time codes are of a kind that Handrail cannot make",
}


@app.command()
def add(
    site: Site,
    username: Annotated[str, typer.Option(help="The name or e-mail address that you sign in with.")],
    codes: Annotated[bool, typer.Option("--codes", help="Also ask for the set-up key of one-time codes.")] = False,
    json: Json = False,
) -> None:
    """Save a login, or change its password. The password comes from a prompt or standard input."""
    place_of(site)
    password = read_secret("Password")
    seed = read_secret("Set-up key for one-time codes") if codes else ""
    if codes and not seed.strip():
        fail("No set-up key was given, so nothing was saved. It goes on the line after the password.")
    login = new_login(site, username, password, seed)
    KeyringVault(Store()).logins.save(login)
    show(json, {"site": login.site, "username": login.username}, f"Saved the login for {login.site} in your keyring.")


@app.command("list")
def list_(json: Json = False) -> None:
    """List the saved logins, without their passwords."""
    rows = [account.model_dump() for account in KeyringVault(Store()).logins.all()]
    table(json, rows, "No logins are saved.")


@app.command()
def remove(
    site: Site,
    username: Annotated[str | None, typer.Option(help="Needed when the site has several logins.")] = None,
    json: Json = False,
) -> None:
    """Remove a login, and sign Handrail out of its site."""
    vault = KeyringVault(Store())
    found = vault.logins.matching(site, username)
    if not found:
        fail("No such login is saved. “handrail logins list” shows those that are.")
    if len(found) > 1:
        choices = "; ".join(f"--site {account.host or account.site} --username {account.username}" for account in found)
        fail(f"Several logins fit, so none was removed. Choose one: {choices}")
    [account] = found
    vault.remove_login(account)
    show(json, {"site": account.site, "username": account.username}, f"Removed the login for {account.site}.")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A CSV export from a browser or a password manager.")],
    replace: Annotated[bool, typer.Option("--replace", help="Prefer the file's passwords to saved ones.")] = False,
    json: Json = False,
) -> None:
    """Save the logins of a password manager's export."""
    report = import_logins(file, KeyringVault(Store()).logins, replace)
    reminder = f"Now delete {file} and empty the bin: anyone who opens it can read your passwords."
    data = {
        "added": report.added,
        "updated": report.updated,
        "unchanged": report.unchanged,
        "skipped": [remark._asdict() for remark in report.skipped],
        "without_codes": [remark._asdict() for remark in report.without_codes],
        "reminder": reminder,
    }
    show(json, data, "\n".join([*_account_of(report), reminder]))
    if not (report.added or report.updated or report.unchanged):
        raise typer.Exit(1)


@app.command("sign-ins")
def sign_ins(json: Json = False) -> None:
    """List the sites where Handrail stays signed in."""
    sites = KeyringVault(Store()).sign_ins.sites()
    table(json, [{"site": site} for site in sites], "Handrail is not signed in anywhere.")


@app.command("sign-out")
def sign_out(site: Site, json: Json = False) -> None:
    """Forget a site's cookies and storage. Its login stays."""
    saved, name = KeyringVault(Store()).sign_ins, place_of(site)[0]
    if name not in saved.sites():
        fail(f"Handrail is not signed in to {name}.")
    saved.forget(name)
    show(json, {"site": name}, f"Handrail is no longer signed in to {name}.")


def _account_of(report: Report) -> list[str]:
    def line(what: str, remark: Remark) -> str:
        return f"Line {remark.line}{f' (“{remark.name}”)' if remark.name else ''} {what}: {REASONS[remark.reason]}."

    return [
        f"Added {report.added}, updated {report.updated}, already saved {report.unchanged}, "
        f"skipped {len(report.skipped)}.",
        *(line("was skipped", remark) for remark in report.skipped),
        *(line("has only its password", remark) for remark in report.without_codes),
    ]
