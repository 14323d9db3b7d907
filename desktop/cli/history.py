"""Looking back at runs."""

from typing import Annotated

import typer

from desktop.bookings.bookings import Bookings
from desktop.cli.narration import STATES, narrate
from desktop.cli.output import Json, fail, show, table
from desktop.store.store import Store
from policies.messages import message

RunId = Annotated[str, typer.Argument(metavar="RUN", help="The run's id, from “handrail runs”.")]


def runs(json: Json = False) -> None:
    rows: list[dict[str, object]] = []
    for run in Store().runs():
        started = run.started if json else f"{run.started.astimezone():%Y-%m-%d %H:%M}"
        more = {"summary": run.summary, "alarmed": run.alarmed} if json else {}
        facts = {"status": STATES[run.status], "task": run.errand.task, "cost_usd": round(run.cost_usd, 4)}
        rows.append({"run": run.id, "started": started, **facts, **more})
    empty = message("No errands yet. Try “handrail practice”.")
    headings = {"started": message("Started"), "status": message("Status"), "task": message("Task")}
    table(json, rows, empty, **headings, cost_usd=message("Cost usd"))


def trace(run: RunId, json: Json = False) -> None:
    store = holding(run)
    for event in store.events(run):
        data, words = event.model_dump(mode="json"), narrate(event)
        if (name := data.get("picture")) and (path := store.picture(run, name)).exists():
            data["picture_path"] = str(path)
            words += f"\n     {path}"
        show(json, data, words)


def delete(run: RunId, json: Json = False) -> None:
    Bookings(holding(run)).delete_runs(run)
    show(json, {"deleted": run}, message("The errand was deleted, with its pictures. Files in your folder stay."))


def holding(run: str) -> Store:
    store = Store()
    if store.run(run) is None:
        fail(message("There is no such errand. “handrail runs” lists them."), 2)
    return store
