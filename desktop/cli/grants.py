"""`handrail grants`: everything that Handrail may do without asking."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

import typer

from browser.protocol.errand import Errand
from desktop.cli.output import Json, fail, show
from desktop.cli.terms import Per, usage_errors
from desktop.grants import grant_words
from desktop.grants.advance import Terms, advance_yes, read_site, site_for, usual_end, usual_pace
from desktop.language.formats import Formats
from desktop.store.grants import Grants, Standing
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.grants import Grant, is_over, spent
from policies.schedule.spoken import read_date
from policies.schedule.triggers import Trigger

app = typer.Typer(no_args_is_help=True)


@dataclass(frozen=True)
class Advance:
    """The options of `desktop.cli.terms`, as they were typed."""

    up_to: str | None
    site: str | None = None
    until: str | None = None
    naming: str | None = None
    card: bool = False
    changes: bool = False
    times: int | None = None
    per: Per | None = None
    in_total: str | None = None

    def grant(self, holder: str, errand: Errand, trigger: Trigger | None, now: datetime) -> Grant | None:
        if self == Advance(None):
            return None
        if not (self.up_to or "").strip():
            raise ValueError("A yes in advance needs its limit: --up-to €15, or --up-to free.")
        if not (site := self.site or site_for(errand, trigger)):
            raise ValueError("Say on which site your yes holds, with --on-site.")
        times, per = usual_pace(trigger) if self.times is None and self.per is None else (1, None)
        terms = Terms(
            site=site,
            until=read_date(self.until, now.date()) if self.until else usual_end(trigger, now.date()),
            up_to="" if str(self.up_to).strip().lower() in ("free", "0") else str(self.up_to),
            in_total=self.in_total or "",
            times=times if self.times is None else self.times,
            per=self.per.value if self.per else per,
            naming=self.naming or "",
            card=self.card,
            changes=self.changes,
        )
        return advance_yes(terms, holder, errand.task, now)

    def give(self, store: Store, run: str, errand: Errand, json: bool) -> None:
        """For one errand. With --json only the run's events are printed, so it says nothing then."""
        with usage_errors():
            grant = self.grant(run, errand, None, local_now())
        if grant:
            Grants(store).give(grant)
        if grant and not json:
            show(False, {}, f"Your yes in advance: {grant_words.allows(grant, Formats())}")


@app.command("list")
def list_grants(json: Json = False) -> None:
    """Show every allowed site, “don't ask again” and yes in advance."""
    now, standings = local_now(), Grants(Store()).all()
    for standing in standings:
        show(json, facts(standing, now), _words(standing, now))
    if not standings and not json:
        show(False, {}, "Handrail asks you about everything.")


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
        fail(f"There is no grant “{grant}”. See “handrail grants list”.")
    show(json, {"id": grant, "revoked": True}, "Taken back. Handrail will ask again.")


def facts(standing: Standing, now: datetime) -> dict[str, object]:
    grant, uses = standing
    counts = {"uses": len(uses), "spent": str(spent(uses)), "over": is_over(grant, uses, now)}
    return grant.model_dump(mode="json", exclude={"signature"}) | counts


def _words(standing: Standing, now: datetime) -> str:
    grant, uses = standing
    title = f"{grant.title}: " if grant.holder else ""
    return f"{grant.id}  {title}{grant_words.allows(grant, Formats())} {grant_words.usage(grant, uses, now, Formats())}"
