"""Makes routines from runs, and errands from routines. Opens no browser."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from browser.protocol.errand import Errand
from browser.protocol.records import Record
from browser.routines.making import from_run
from browser.routines.routine import Routine, RoutineError, Step
from browser.routines.values import TwoDays, UnknownOrder, for_site
from desktop.store.routines import Routines
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.fence import is_web, web_address
from policies.messages import message

FINISHED = ("done", "pending", "unconfirmed")


class Repair(Record):
    """The routine as it would be with what was done in place of the step at which it stuck."""

    type: Literal["repair"] = "repair"
    routine: Routine


def save_run(store: Store, run: str, name: str, replace: bool = False) -> Routine:
    stored = store.run(run)
    if stored is None:
        raise RoutineError(message("There is no such errand."))
    if stored.status not in FINISHED:
        raise RoutineError(message("Only an errand that ran to its end can be saved as a routine."))
    if stored.errand.kind in ("practice", "sheet") or stored.errand.rehearsal:
        raise RoutineError(message("The practice errand, rehearsals and spreadsheets already run from a routine."))
    about = "" if stored.errand.outsider else stored.errand.task
    made = from_run(store.journal(run), check_name(name), about, stored.errand.start)
    Routines(store).add(made.routine, made.sites, replace)
    return made.routine


def save_repair(store: Store, run: str) -> Routine:
    if not (repairs := store.journal(run).read(Repair, last=1)):
        raise RoutineError(message("That errand has no repair to save."))
    routines = Routines(store)
    routines.update(repairs[0].routine)
    return repairs[0].routine


def errand_for(store: Store, routine: Routine, given: Mapping[str, str]) -> Errand:
    """Refuses a value that could never work. A doubtful date is left for the run to ask about."""
    inputs = {routine.input(name).name: value for name, value in given.items()}
    files: list[Path] = []
    for each in routine.inputs:
        if each.ask and each.kind != "file" and each.name not in inputs:
            continue
        text = inputs.get(each.name, each.value)
        try:
            for_site(each, text, local_now().date())
        except (TwoDays, UnknownOrder):
            continue
        # Only a file that the person names now may go up, never one that a routine's own text names.
        if each.kind == "file" and each.name in inputs:
            paths = [Path(line).expanduser().absolute() for line in text.splitlines()]
            inputs[each.name], files = "\n".join(map(str, paths)), files + paths
    return Errand(
        task=routine.name,
        kind="routine",
        routine=routine.name,
        start=routine.start,
        inputs=inputs,
        attachments=tuple(files),
        limits=store.settings().limits,
    )


def errand_to_show(store: Store, name: str, address: str) -> Errand:
    start = web_address(address)
    if not is_web(start):
        raise RoutineError(message("Give the address of the page where it begins, such as example.org/book."))
    name = check_name(name)
    Routines(store).require_free(name)
    return Errand(task=message("Show Handrail: {name}", name=name), kind="show", routine=name, start=start)


def check_name(name: str) -> str:
    try:
        return Routine(name=name, start="https://example.org", steps=(Step(do="by_hand"),)).name
    except ValueError:
        raise RoutineError(message("Give the routine a name: one line, of at most 100 letters.")) from None
