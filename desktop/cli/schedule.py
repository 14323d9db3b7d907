"""`handrail schedule`: errands that start by themselves."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated

import typer

from browser.protocol.errand import Errand
from desktop.cli.errand_options import Scope, Values, pairs, with_groups
from desktop.cli.grants import facts
from desktop.cli.narration import STATES
from desktop.cli.output import Json, fail, show
from desktop.cli.serve import serve
from desktop.cli.terms import RepeatedAdvance, usage_errors
from desktop.cli.triggers import When
from desktop.grants import grant_words
from desktop.grants.advance import read_site, site_for
from desktop.grants.spending import cap_on, unattended_words
from desktop.language.formats import FORMATS, tr, translated
from desktop.routines.saving import errand_for
from desktop.service import schedule_editing, schedule_words
from desktop.service.expected_asks import gather, still_needed
from desktop.service.scheduler import is_running
from desktop.service.webhook import url_and_token
from desktop.store.grants import Grants
from desktop.store.routines import Routines
from desktop.store.schedules import Schedule, Schedules, new_schedule_id
from desktop.store.store import Store
from desktop.system.at_login import login_item
from desktop.system.clock import local_now
from desktop.vault.vault import KeyringVault
from policies.messages import joined, message

app = typer.Typer(no_args_is_help=True)
NOT_RUNNING = message(
    "Schedules start only while Handrail is running: “handrail --background”, or “handrail schedule serve”."
)
REHEARSE = message("To try it now and send nothing, give the same values to “handrail routine run --rehearse”.")
Id = Annotated[str, typer.Argument(metavar="ID", help="From “schedule list”.")]
IdOrAll = Annotated[str, typer.Argument(metavar="ID", help="From “schedule list”, or “all”.")]


@app.command()
@with_groups
def add(
    task: Annotated[str, typer.Argument(help="What to do; with --routine, the routine's name.")],
    *,
    routine: Annotated[bool, typer.Option("--routine", help="Replay a saved routine, with no model.")] = False,
    inputs: Values = None,
    scope: Scope,
    when: When,
    advance: RepeatedAdvance,
    json: Json = False,
) -> None:
    """Set up an errand to start at a time, on a repeat, or at a new file, page, mail or call."""
    store, now = Store(), local_now()
    with usage_errors():
        errand = _errand(store, task, routine, inputs or [])
        errand = replace(scope, allow=[*map(read_site, scope.allow or ())]).applied(errand)
        trigger = when.trigger(now, KeyringVault(store))
        draft = Schedule(
            id=new_schedule_id(), errand=errand, trigger=trigger, exact=when.exact, catch_up=not when.no_catch_up
        )
        saved = schedule_editing.save(store, draft, advance.grant(draft.id, errand, trigger, now), now)
    _report(store, saved, now, json, foresee=True)


@app.command("list")
def list_schedules(json: Json = False) -> None:
    """Show every schedule, and what it will do next."""
    store, now = Store(), local_now()
    schedules = Schedules(store).all()
    for schedule in schedules:
        _report(store, schedule, now, json)
    if not json and not (schedules and is_running(store)):
        show(False, {}, NOT_RUNNING if schedules else message("Nothing is scheduled."))


@app.command()
def history(schedule: Id, json: Json = False) -> None:
    """Show when it ran, and what it skipped and why. Newest first."""
    store = Store()
    firings = Schedules(store).history(_find(store, schedule).id)
    for firing in firings:
        run = store.run(firing.run) if firing.run else None
        data = firing.model_dump(include={"run", "late", "skipped", "times"})
        state = joined(
            STATES[run.status] if run else message("not on record"), message("(late)") if firing.late else ""
        )
        outcome = f"{firing.run}  {translated(state)}" if firing.run else schedule_words.skip(firing, FORMATS)
        line = f"{FORMATS.moment(schedule_words.due_at(firing))}  {outcome}"
        show(json, data | {"due": schedule_words.due_at(firing).isoformat(), "status": run and run.status}, line)
    if not firings and not json:
        show(False, {}, message("It has not been due yet."))


@app.command("run")
def run_now(schedule: Id, json: Json = False) -> None:
    """Run it now, out of turn. Its yes in advance counts."""
    from desktop.cli.follow import follow

    store = Store()
    with usage_errors():
        command = schedule_editing.run_now(store, _find(store, schedule).id, local_now())
    follow(store, command, json)


@app.command()
def pause(schedule: IdOrAll, json: Json = False) -> None:
    """Stop it from starting. An errand that is under way goes on."""
    _turn(schedule, False, json)


@app.command()
def resume(schedule: IdOrAll, json: Json = False) -> None:
    """Turn it back on. Times that fell in the pause are skipped."""
    _turn(schedule, True, json)


@app.command()
def remove(schedule: Id, json: Json = False) -> None:
    """Delete it, with its yes in advance. Its past errands stay."""
    store = Store()
    schedule_editing.remove(store, _find(store, schedule).id)
    show(json, {"id": schedule, "removed": True}, message("Removed."))


@app.command("at-login")
def at_login(on: Annotated[bool | None, typer.Option("--on/--off")] = None, json: Json = False) -> None:
    """Show or set whether Handrail starts in the tray when you log in."""
    item = login_item()
    try:
        if on is not None:
            item.turn(on)
    except OSError as error:
        fail(message("That could not be changed: {reason}.", reason=error.strerror))
    starts = item.is_on()
    words = tr("Handrail starts when you log in.") if starts else tr("Handrail does not start when you log in.")
    show(json, {"at_login": starts}, words)


app.command()(serve)


def _errand(store: Store, task: str, routine: bool, inputs: list[str]) -> Errand:
    if routine:
        saved = Routines(store).get(task)
        return errand_for(store, saved, pairs(inputs, "--set", [each.name for each in saved.inputs]))
    if inputs:
        raise ValueError(message("--set goes with --routine."))
    return Errand(task=task, limits=store.settings().limits)


def _find(store: Store, schedule: str) -> Schedule:
    return Schedules(store).get(schedule) or fail(
        message("There is no schedule “{schedule}”. See “handrail schedule list”.", schedule=schedule)
    )


def _turn(schedule: str, on: bool, json: bool) -> None:
    store, now = Store(), local_now()
    if schedule == "all":
        schedule_editing.pause_all(store, not on, now)
        show(json, {"all_paused": not on}, message("Schedules are on.") if on else message("All schedules are paused."))
        return
    if on:
        schedule_editing.resume(store, schedule, now)
    else:
        schedule_editing.pause(store, schedule)
    _report(store, _find(store, schedule), now, json)


def _report(store: Store, schedule: Schedule, now: datetime, json: bool, foresee: bool = False) -> None:
    errand, upcoming = schedule.errand, schedule_editing.next_run(schedule, now)
    status = schedule_words.status(schedule, now, store.settings().schedules_paused, FORMATS)
    standing = next(iter(Grants(store).all(schedule.id)), None)
    grant = standing and standing.grant
    data = schedule.model_dump(mode="json", include={"id", "trigger", "exact", "catch_up", "paused", "held"})
    data |= {"task": errand.task, "routine": errand.routine, "state": status.state, "outlook": status.words}
    data |= {"next": upcoming and upcoming.isoformat(), "grant": standing and facts(standing, now)}
    lines = [f"{schedule.id}  {errand.task}", f"  {schedule_words.when(schedule.trigger, FORMATS)}. {status.words}"]
    lines += [f"  {grant_words.allows(grant, FORMATS)}"] if grant else []
    if foresee:
        site = grant.site if grant else site_for(errand, schedule.trigger)
        needs = data["needs_you"] = still_needed(
            errand, site, grant, gather(store, KeyringVault(store), errand), now, FORMATS
        )
        lines += [tr("It will still need you for:"), *(f"  - {need}" for need in needs)]
        data["monthly_cap_usd"] = cap_on(store.settings(), unattended=True)
        lines.append(unattended_words(store.settings(), FORMATS))
        lines += [translated(REHEARSE)] if errand.routine else []
        lines += [] if is_running(store) else [translated(NOT_RUNNING)]
    if foresee and schedule.trigger.type == "webhook":
        data["url"], data["token"] = url, token = url_and_token(store, KeyringVault(store), schedule.id)
        lines += [f"POST {url}", f"Authorization: Bearer {token}", "Idempotency-Key: …"]
    show(json, data, "\n".join(lines))
