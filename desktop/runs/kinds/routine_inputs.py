"""What must be settled with the person before a routine's browser opens."""

from collections.abc import Collection, Mapping, Sequence

from browser.protocol.errand import Errand
from browser.protocol.failures import LimitError
from browser.routines import dates
from browser.routines.routine import Input, Routine, RoutineError
from browser.routines.values import TwoDays, UnknownOrder, resolve
from desktop.routines.relative_days import meant_days
from desktop.runs.job import Job
from desktop.store.routines import Routines
from desktop.system.clock import local_now
from policies.deal import Deal
from policies.fence import is_private, site_of
from policies.messages import joined, message, message_template
from policies.replies import is_no

TRIES = 3
PASSED = message_template("“{name}” meant {day}, which has passed, so the routine was not run.")
LEAVE_EMPTY = message("Leave it empty")


async def fenced(job: Job, routine: Routine) -> Errand:
    """The errand for the door. Only the person's own yes puts a site in its fence, never the routine's file."""
    routines, site = Routines(job.store), site_of(routine.start)
    if site not in routines.sites(routine.name):
        where = message("It is on this computer or its own network.") if is_private(routine.start) else ""
        deal = Deal(
            kind="site",
            site=site,
            url=routine.start,
            summary=message("Let the routine “{name}” open {site}", name=routine.name, site=site),
            reason=joined(message("The routine came from a file, and you have not yet let it open this site."), where),
        )
        if not (await job.needs.person.approve(deal)).allow:
            raise LimitError(message("You did not let the routine open {site}.", site=site))
        routines.trust(routine.name, [site])
    # A site in the task would join the fence, and the task is the routine's name.
    return job.errand.model_copy(
        update={"task": "", "start": routine.start, "allow": (*job.errand.allow, *routines.sites(routine.name))}
    )


async def choose(job: Job, text: str, choices: Sequence[str]) -> int:
    """The place of the answer among the choices. One that was given before the run was parked still counts."""
    known = [choice.casefold() for choice in choices]
    answers = answers_to(job, text)
    for _ in range(TRIES):
        if answers and answers[-1].casefold() in known:
            break
        answers.append(await job.needs.person.ask(text, choices))
        if is_no(answers[-1]):
            break
    if answers[-1].casefold() not in known:
        listed = joined(*choices, by=", ")
        raise LimitError(
            message("The answer was none of the choices ({listed}), so the errand stopped.", listed=listed)
        )
    return known.index(answers[-1].casefold())


def answers_to(job: Job, text: str) -> list[str]:
    return [answer.text or "" for answer in job.needs.journal.state.asks.answers_to(text)]


async def ask_for(job: Job, given: Input) -> str:
    """The value of an input that came without one."""
    if given.kind == "tick":
        text = message("Should “{name}” be ticked?", name=given.name)
        return ("yes", "no")[await choose(job, text, (message("Ticked"), message("Not ticked")))]
    text = message("What should Handrail fill in for “{name}”?", name=given.name)
    earlier = [answer for answer in answers_to(job, text) if answer]
    choices = () if given.required or given.kind == "choice" else (LEAVE_EMPTY,)
    answer = earlier[-1] if earlier else await job.needs.person.ask(text, choices)
    if is_no(answer) and given.kind != "choice":
        raise LimitError(message("“{name}” was given no value, so the errand stopped.", name=given.name))
    return "" if answer == LEAVE_EMPTY else answer


async def values_for(
    job: Job, routine: Routine, given: Mapping[str, str], leave: Collection[str] = ()
) -> tuple[Routine, dict[str, str]]:
    given = {routine.input(name).name: text for name, text in given.items()}
    for each in routine.inputs:
        if each.ask and each.kind != "file" and each.name not in (*given, *leave):
            given[each.name] = await ask_for(job, each)
    while True:
        try:
            return routine, resolve(routine, given, local_now().date(), leave)
        except TwoDays as doubt:
            given[doubt.input.name] = doubt.choices[await choose(job, str(doubt), doubt.choices)]
        except UnknownOrder as doubt:
            routine = await learn_order(job, routine, doubt.input)


async def learn_order(job: Job, routine: Routine, given: Input) -> Routine:
    orders: tuple[dates.Order, ...] = ("day-first", "month-first")
    examples = [dates.ordered(given.written, order) for order in orders]
    choices = [
        message("Day first ({example})", example=examples[0]),
        message("Month first ({example})", example=examples[1]),
    ]
    routine = routine.with_input(given.name, written=examples[await choose(job, str(UnknownOrder(given)), choices)])
    Routines(job.store).update(routine)
    return routine


def as_meant(job: Job, routine: Routine, given: Mapping[str, str], begun: bool = False) -> dict[str, str]:
    """The inputs, with each relative day made a date. A run that has `begun` may go on though its day has passed."""
    now, run = local_now(), job.store.run(job.run)
    asked = job.errand.due or (run.started if run else now).astimezone(now.tzinfo)
    days = meant_days(routine, given, asked.date())
    for name, day in days.items():
        if asked.date() <= day < now.astimezone(asked.tzinfo).date() and not begun:
            raise RoutineError(PASSED(name=name, day=day))
    named = {routine.input(name).name: text for name, text in given.items()}
    return named | {name: day.isoformat() for name, day in days.items()}
