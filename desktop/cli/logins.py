"""`handrail logins`."""

from pathlib import Path
from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show, table
from desktop.cli.secret_input import read_secret
from desktop.runs.signing_in import errand_to_sign_in
from desktop.store.store import Store
from desktop.vault.importing import Reason, Remark, Report, import_logins
from desktop.vault.logins import new_login, place_of
from desktop.vault.vault import KeyringVault
from policies.messages import joined, message

app = typer.Typer(no_args_is_help=True)

Site = Annotated[str, typer.Option(help="The site or its address, such as example.com.")]
REASONS = {
    Reason.NOT_A_LOGIN: message("it is a note, a folder or something else that is not a login"),
    Reason.CARD: message("it is a card; save it with “handrail cards add”"),
    Reason.DISCARDED: message("it was archived or in the bin"),
    Reason.NO_PASSWORD: message("it has no password"),
    Reason.NO_ADDRESS: message("it has no web address"),
    Reason.MISALIGNED: message("its cells do not line up with the headings"),
    Reason.SPOILT: message(
        "another program seems to have changed its password; export again, and do not open the file"
    ),
    Reason.ENCODING: message("its accented letters cannot be read for certain; export again, and do not open the file"),
    Reason.REPEATED: message("another row has a different password for the same account, and that one was used"),
    Reason.DIFFERS: message("it differs from the login already saved, which was kept; --replace takes the file's"),
    Reason.BAD_SEED: message("its one-time codes are of a kind that Handrail cannot make"),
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
    password = read_secret(message("Password"))
    seed = read_secret(message("Set-up key for one-time codes")) if codes else ""
    if codes and not seed.strip():
        fail(message("No set-up key was given, so nothing was saved. It goes on the line after the password."))
    login = new_login(site, username, password, seed)
    KeyringVault(Store()).logins.save(login)
    show(
        json,
        {"site": login.site, "username": login.username},
        message("Saved the login for {site} in your keyring.", site=login.site),
    )


@app.command("list")
def list_(json: Json = False) -> None:
    """List the saved logins, without their passwords."""
    rows = [account.model_dump() for account in KeyringVault(Store()).logins.all()]
    headings = {"site": message("Site"), "username": message("Username"), "host": message("Host")}
    table(json, rows, message("No logins are saved."), **headings, has_code=message("Has code"))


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
        fail(message("No such login is saved. “handrail logins list” shows those that are."))
    if len(found) > 1:
        choices = "; ".join(f"--site {account.host or account.site} --username {account.username}" for account in found)
        fail(message("Several logins fit, so none was removed. Choose one: {choices}", choices=choices))
    [account] = found
    vault.remove_login(account)
    show(
        json,
        {"site": account.site, "username": account.username},
        message("Removed the login for {site}.", site=account.site),
    )


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A CSV export from a browser or a password manager.")],
    replace: Annotated[bool, typer.Option("--replace", help="Prefer the file's passwords to saved ones.")] = False,
    json: Json = False,
) -> None:
    """Save the logins of a password manager's export."""
    report = import_logins(file, KeyringVault(Store()).logins, replace)
    reminder = message("Now delete {file} and empty the bin: anyone who opens it can read your passwords.", file=file)
    data = {
        "added": report.added,
        "updated": report.updated,
        "unchanged": report.unchanged,
        "skipped": [remark._asdict() for remark in report.skipped],
        "without_codes": [remark._asdict() for remark in report.without_codes],
        "reminder": reminder,
    }
    show(json, data, joined(*_account_of(report), reminder, by="\n"))
    if not (report.added or report.updated or report.unchanged):
        raise typer.Exit(1)


@app.command("sign-in")
def sign_in(site: Site, json: Json = False) -> None:
    """Open a site in Handrail's browser, sign in by hand, and keep that sign-in."""
    from desktop.cli.follow import start

    start(Store(), errand_to_sign_in(site), json)


@app.command("sign-ins")
def sign_ins(json: Json = False) -> None:
    """List the sites where Handrail stays signed in."""
    sites = KeyringVault(Store()).sign_ins.sites()
    table(
        json, [{"site": site} for site in sites], message("Handrail is not signed in anywhere."), site=message("Site")
    )


@app.command("sign-out")
def sign_out(site: Site, json: Json = False) -> None:
    """Forget a site's cookies and storage. Its login stays."""
    saved, name = KeyringVault(Store()).sign_ins, place_of(site)[0]
    if name not in saved.sites():
        fail(message("Handrail is not signed in to {name}.", name=name))
    saved.forget(name)
    show(json, {"site": name}, message("Handrail is no longer signed in to {name}.", name=name))


def _account_of(report: Report) -> list[str]:
    def line(what: str, remark: Remark) -> str:
        place = joined(message("Line {number}", number=remark.line), remark.name and f"(“{remark.name}”)")
        return message("{place} {what}: {why}.", place=place, what=what, why=REASONS[remark.reason])

    return [
        message(
            "Added {added}, updated {updated}, already saved {unchanged}, skipped {skipped}.",
            added=report.added,
            updated=report.updated,
            unchanged=report.unchanged,
            skipped=len(report.skipped),
        ),
        *(line(message("was skipped"), remark) for remark in report.skipped),
        *(line(message("has only its password"), remark) for remark in report.without_codes),
    ]
