"""`handrail routine`: saving, editing and replaying routines."""

from pathlib import Path
from typing import Annotated

import typer

from browser.routines.doubts import doubts
from browser.routines.routine import Routine, RoutineError, in_words
from desktop.cli.errand_options import Attach, Many, SaveTo, Scope, SheetOptions, Values, pairs, with_groups
from desktop.cli.output import Json, complain, fail, show, table
from desktop.language.formats import tr, translated
from desktop.routines.saving import errand_for, errand_to_show, save_repair, save_run
from desktop.store.ledger import Ledger
from desktop.store.routines import Routines
from desktop.store.store import Store
from policies.fence import site_of
from policies.messages import message

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
CLAUDE_HELPS = "If it is stuck, let Claude take over without asking. That costs money."


def summary(routine: Routine) -> dict[str, object]:
    inputs = [given.name for given in routine.inputs]
    return {"name": routine.name, "site": site_of(routine.start), "steps": len(routine.steps), "inputs": inputs}


def with_doubts(routine: Routine) -> dict[str, object]:
    return summary(routine) | {"doubts": doubts(routine)}


def describe(routine: Routine) -> str:
    asked, done = tr("(asked for at each run)"), tr("Done when the site says: {words}")
    return "\n".join(
        [
            tr("{name}, from {address}").format(name=routine.name, address=routine.start),
            *(f"  {given.name} = {asked if given.ask else given.value}" for given in routine.inputs),
            *(f"{number:>3}. {translated(in_words(step))}" for number, step in enumerate(routine.steps, 1)),
            done.format(words=routine.confirmation) if routine.confirmation else tr("No confirmation is known."),
            *(tr("Note: {text}").format(text=translated(doubt)) for doubt in doubts(routine)),
        ]
    )


@app.command()
def save(
    run: str,
    name: str,
    replace: Annotated[bool, typer.Option("--replace", help="Write over a routine of the same name.")] = False,
    json: Json = False,
) -> None:
    """Save a finished run as a routine."""
    routine = save_run(Store(), run, name, replace)
    show(json, with_doubts(routine), message("Saved {routine}", routine=describe(routine)))


@app.command()
def record(
    name: str,
    start_at: Annotated[str, typer.Option("--start", metavar="URL", help="The page where it begins.")],
    json: Json = False,
) -> None:
    """Show Handrail an errand: do it once in the browser."""
    from desktop.cli.follow import start

    store = Store()
    start(store, errand_to_show(store, name, start_at), json)


@app.command("list")
def list_routines(json: Json = False) -> None:
    """List the routines."""
    routines, unreadable = Routines(Store()).all()
    rows = [summary(each) | ({} if json else {"inputs": ", ".join(i.name for i in each.inputs)}) for each in routines]
    empty = message("No routines yet. Save one with “handrail routine save RUN NAME”.")
    headings = {"name": message("Name"), "site": message("Site"), "steps": message("Steps")}
    table(json, rows, empty, **headings, inputs=message("Inputs"))
    for problem in unreadable:
        complain(problem)


@app.command("show")
def show_routine(name: str, json: Json = False) -> None:
    """Print a routine's inputs and steps."""
    routine = Routines(Store()).get(name)
    show(json, routine.model_dump(mode="json"), describe(routine))


@app.command("run")
@with_groups
def run_routine(
    name: str,
    *,
    values: Values = None,
    rows: Annotated[Path | None, typer.Option(metavar="FILE", help="Run once for each row of a spreadsheet.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the values as read, and send nothing.")] = False,
    rehearse: Annotated[bool, typer.Option("--rehearse", help="Stop before the first commit.")] = False,
    claude_helps: Annotated[bool, typer.Option("--claude-helps", help=CLAUDE_HELPS)] = False,
    options: SheetOptions,
    attach: Attach = None,
    save_to: SaveTo = None,
    json: Json = False,
) -> None:
    """Replay a routine, once or for each row of a spreadsheet."""
    from desktop.cli import sheet as sheets
    from desktop.sheets.sheet_order import hand_over, release

    store = Store()
    routine = Routines(store).get(name)
    given = pairs(values, "--set", [each.name for each in routine.inputs])
    if rows is None and any(vars(options).values()):
        fail(message("That option is for a spreadsheet. Give one with --rows."), 2)
    if rehearse and (rows or dry_run):
        fail(message("--rehearse goes with neither --rows nor --dry-run."), 2)
    try:
        given = {routine.input(label).name: value for label, value in given.items()}
        errand = None if rows else errand_for(store, routine, given)
    except RoutineError as error:
        fail(str(error), 2)
    if rows:
        order = sheets.read(routine, rows, given, options)
        if dry_run:
            sheets.preview(store, routine, order, json)
            return
        if options.again:
            release(store, routine, sheets.rows_of(routine, order, json), options.again)
        errand = hand_over(store, routine, order, tuple(path.absolute() for path in attach or ()))
    elif dry_run:
        sheets.preview_once(routine, given, json)
        return
    from desktop.cli.follow import start

    assert errand
    errand = errand.model_copy(update={"rehearsal": rehearse, "claude_may_help": claude_helps})
    start(store, Scope(attach=attach, save_to=save_to).applied(errand), json, errand.sheet)


@app.command()
def edit(
    name: str,
    rename: Annotated[Many, typer.Option(metavar="LABEL=NEW", help="Rename an input.")] = None,
    values: Annotated[Many, typer.Option("--set", metavar="LABEL=VALUE", help="Change a saved value.")] = None,
    drop: Annotated[list[int] | None, typer.Option(metavar="STEP", help="Drop a step, by its number.")] = None,
    confirmation: Annotated[str | None, typer.Option(help="The site's words for success. * is anything.")] = None,
    claude_helps: Annotated[bool | None, typer.Option(help=CLAUDE_HELPS)] = None,
    json: Json = False,
) -> None:
    """Rename inputs, change saved values or drop steps."""
    routines = Routines(Store())
    routine = routines.get(name)
    names = [each.name for each in routine.inputs]
    for label, value in pairs(values, "--set", names).items():
        routine = routine.with_input(label, value=value)
    for label, new in pairs(rename, "--rename", names).items():
        routine = routine.with_input(label, name=new)
    routine = routine.without_steps(*(number - 1 for number in drop or ()))
    routines.update(routine := routine if confirmation is None else routine.changed(confirmation=confirmation))
    if claude_helps is not None:
        routines.allow_claude(name, claude_helps)
    show(json, with_doubts(routine), describe(routine))


@app.command()
def repair(run: str, json: Json = False) -> None:
    """Save the repair that was made during a run."""
    routine = save_repair(Store(), run)
    show(json, with_doubts(routine), message("Repaired {routine}", routine=describe(routine)))


@app.command()
def export(
    name: str,
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Write over a file of the same name.")] = False,
    json: Json = False,
) -> None:
    """Write a routine to a file, for sharing. It holds none of your answers, passwords or permissions."""
    Routines(Store()).export(name, file, replace)
    show(json, {"file": str(file)}, message("Wrote {file}.", file=file))


@app.command("import")
def import_routine(
    file: Path, name: Annotated[str | None, typer.Option(help="Save it under this name.")] = None, json: Json = False
) -> None:
    """Add a routine from a file. It asks before it first opens its site."""
    routine = Routines(Store()).import_file(file, name)
    show(json, with_doubts(routine), message("Imported {routine}", routine=describe(routine)))


@app.command()
def remove(name: str, json: Json = False) -> None:
    """Delete a routine."""
    Routines(Store()).remove(name)
    show(json, {"removed": name}, message("Deleted “{name}”.", name=name))


@app.command("forget-rows")
def forget_rows(name: str, json: Json = False) -> None:
    """Forget which rows a routine has sent, so that the same sheet can be sent again."""
    store = Store()
    count = Ledger(store, Routines(store).get(name)).clear()
    show(json, {"forgotten": count}, message("Forgot {count} rows. They can now be sent again.", count=count))
