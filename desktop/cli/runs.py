"""Starting a run, and going on with one."""

from typing import Annotated

import typer
from pydantic import ValidationError

from browser.protocol.errand import Errand
from desktop.cli import errand_options, terms
from desktop.cli.follow import follow, start
from desktop.cli.grants import Advance
from desktop.cli.history import RunId
from desktop.cli.output import Json, fail
from desktop.runs.commands import Answer, Command, Resume, Say
from desktop.store.store import Store, new_run_id
from policies.budget import Limits


def run(
    task: Annotated[str, typer.Argument(help="What you would like done, in your own words.")],
    start_at: errand_options.Start = None,
    allow: errand_options.Allow = None,
    attach: errand_options.Attach = None,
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
    store = Store()
    given = {name: value for name, value in (("cost_usd", max_cost), ("steps", max_steps)) if value is not None}
    try:
        limits = Limits.model_validate(store.settings().limits.model_dump() | given)
    except ValidationError:
        fail("--max-cost and --max-steps need a number above zero.", 2)
    errand = errand_options.applied(Errand(task=task, limits=limits), start_at, allow, attach)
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
