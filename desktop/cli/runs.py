"""Starting a run, and going on with one."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from browser.protocol.errand import Errand
from desktop.cli import terms
from desktop.cli.follow import follow, start
from desktop.cli.grants import Advance
from desktop.cli.history import RunId
from desktop.cli.output import Json, fail
from desktop.engine.commands import Answer, Command, Resume, Say
from desktop.store.store import Store, new_run_id
from policies.budget import Limits
from policies.fence import is_web, site_of, web_address


def run(
    task: Annotated[str, typer.Argument(help="What you would like done, in your own words.")],
    start_at: Annotated[str | None, typer.Option("--start", metavar="URL", help="The page to start on.")] = None,
    allow: Annotated[
        list[str] | None, typer.Option(metavar="SITE", help="A site that may open without asking.")
    ] = None,
    attach: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="A file that may be uploaded.")] = None,
    max_cost: Annotated[float | None, typer.Option(metavar="USD", help="Stop once Claude has cost this much.")] = None,
    max_steps: Annotated[int | None, typer.Option(metavar="N", help="Stop after this many steps.")] = None,
    up_to: terms.UpTo = None,
    on_site: terms.Site = None,
    until: terms.Until = None,
    naming: terms.Naming = None,
    with_card: terms.Card = False,
    with_changes: terms.Changes = False,
    json: Json = False,
) -> None:
    if start_at is not None and not is_web(web_address(start_at)):
        fail("--start needs a web address, such as https://example.org.", 2)
    if wrong := [site for site in allow or () if not site_of(site)]:
        fail(f"“{wrong[0]}” is not a site. Write one like example.org.", 2)
    store = Store()
    given = {name: value for name, value in (("cost_usd", max_cost), ("steps", max_steps)) if value is not None}
    try:
        limits = Limits.model_validate(store.settings().limits.model_dump() | given)
    except ValidationError:
        fail("--max-cost and --max-steps need a number above zero.", 2)
    errand = Errand(
        task=task,
        start=start_at and web_address(start_at),
        allow=tuple(allow or ()),
        attachments=tuple(path.absolute() for path in attach or ()),
        limits=limits,
    )
    run = new_run_id()
    Advance(up_to, on_site, until, naming, with_card, with_changes).give(store, run, errand, json)
    start(store, errand, json, run)


def resume(
    run: RunId,
    yes: Annotated[int | None, typer.Option(metavar="N", help="Say yes to the approval that it waits on.")] = None,
    json: Json = False,
) -> None:
    command: Command = Resume(run=run) if yes is None else Answer(run=run, approval=yes, allow=True)
    follow(Store(), command, json)


def reply(run: RunId, text: Annotated[str, typer.Argument(help="Such as “Make it 8 pm”.")], json: Json = False) -> None:
    follow(Store(), Say(run=run, text=text), json)
