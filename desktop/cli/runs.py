"""Starting a run, and going on with one."""

from typing import Annotated

import typer
from pydantic import ValidationError

from browser.protocol.errand import Errand
from desktop.cli.errand_options import Scope, with_groups
from desktop.cli.follow import follow, start
from desktop.cli.history import RunId
from desktop.cli.output import Json, fail
from desktop.cli.terms import Advance
from desktop.runs.commands import Answer, Command, Resume, Say
from desktop.store.store import Store, new_run_id
from policies.budget import Limits
from policies.messages import message


@with_groups
def run(
    task: Annotated[str, typer.Argument(help="What you would like done, in your own words.")],
    *,
    scope: Scope,
    max_cost: Annotated[float | None, typer.Option(metavar="USD", help="Stop once Claude has cost this much.")] = None,
    max_steps: Annotated[int | None, typer.Option(metavar="N", help="Stop after this many steps.")] = None,
    advance: Advance,
    json: Json = False,
) -> None:
    store = Store()
    given = {name: value for name, value in (("cost_usd", max_cost), ("steps", max_steps)) if value is not None}
    try:
        limits = Limits.model_validate(store.settings().limits.model_dump() | given)
    except ValidationError:
        fail(message("--max-cost and --max-steps need a number above zero."), 2)
    errand = scope.applied(Errand(task=task, limits=limits))
    run = new_run_id()
    advance.give(store, run, errand, json)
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
