"""`handrail grants`: everything that Handrail may do without asking."""

from datetime import datetime
from typing import Annotated

import typer

from desktop.cli.output import Json, fail, show
from desktop.cli.terms import usage_errors
from desktop.grants import grant_words
from desktop.grants.advance import read_site
from desktop.language.formats import FORMATS, translated
from desktop.store.grants import Grants, Standing
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.grants import Grant, is_over, spent
from policies.messages import message

app = typer.Typer(no_args_is_help=True)


@app.command("list")
def list_grants(json: Json = False) -> None:
    """Show every allowed site, “don't ask again” and yes in advance."""
    now, standings = local_now(), Grants(Store()).all()
    for standing in standings:
        show(json, facts(standing, now), _words(standing, now))
    if not standings and not json:
        show(False, {}, message("Handrail asks you about everything."))


@app.command()
def allow(site: Annotated[str, typer.Argument(help="Such as example.org.")], json: Json = False) -> None:
    """Let any errand open a site without asking. Paying and sending there still ask."""
    with usage_errors():
        grant = Grant(type="site", site=read_site(site), kinds=("site",), times=None)
    standing, now = Standing(Grants(Store()).give(grant), []), local_now()
    show(json, facts(standing, now), _words(standing, now))


@app.command()
def revoke(grant: Annotated[str, typer.Argument(help="Its id, from “grants list”.")], json: Json = False) -> None:
    """Take one back. A running errand asks again from its next step."""
    if not Grants(Store()).revoke(grant):
        fail(message("There is no grant “{grant}”. See “handrail grants list”.", grant=grant))
    show(json, {"id": grant, "revoked": True}, message("Taken back. Handrail will ask again."))


def facts(standing: Standing, now: datetime) -> dict[str, object]:
    grant, uses = standing
    counts = {"uses": len(uses), "spent": str(spent(uses)), "over": is_over(grant, uses, now)}
    return grant.model_dump(mode="json", exclude={"signature", "messages"}) | counts


def _words(standing: Standing, now: datetime) -> str:
    grant, uses = standing
    title = f"{translated(grant.title)}: " if grant.holder else ""
    return f"{grant.id}  {title}{grant_words.allows(grant, FORMATS)} {grant_words.usage(grant, uses, now, FORMATS)}"
