"""A routine uses no AI unless the person allows it: for this run, for this routine, or when asked."""

from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending
from browser.protocol.questions import ask_way
from browser.routines.routine import Routine, in_words
from browser.routines.stuck import Stuck
from desktop.runs.job import Job
from desktop.runs.kinds.agent import drive, has_key
from desktop.store.routines import Routines
from policies.messages import joined, message

ONCE, ALWAYS = message("Let Claude take over"), message("Let Claude take over, now and whenever this routine is stuck")
COSTS = message(
    "Claude could go on from here. That costs money, and sends pictures and text of the pages to Anthropic."
)
STOP = message("Stop")


async def is_allowed(job: Job, routine: Routine) -> bool:
    said = {answer.text for _, answer in job.needs.journal.state.asks.answered_after(0)}
    # The answer may have come while the run was parked.
    if ALWAYS in said:
        Routines(job.store).allow_claude(routine.name, True)
    allowed = job.errand.claude_may_help or ONCE in said or Routines(job.store).allows_claude(routine.name)
    return allowed and await has_key(job.vault)


async def choose_way(job: Job, routine: Routine, trouble: str, *others: str) -> str:
    """`ONCE` if Claude may take over, or else the other way that the person chose. Stopping raises `LimitError`."""
    if await is_allowed(job, routine):
        return ONCE
    claude = (ONCE, ALWAYS) if await has_key(job.vault) else ()
    text = joined(trouble, COSTS if claude else "", message("What would you like to do?"))
    way = await ask_way(job.needs, Crossroads(text=text, onward=(*claude, *others), stop=STOP, farewell=trouble))
    if way == ALWAYS:
        Routines(job.store).allow_claude(routine.name, True)
    return ONCE if way in claude else way


async def hand_to_claude(job: Job, door: Door, routine: Routine, values: dict[str, str], stuck: Stuck) -> Ending:
    commits = any(step.commits for step in routine.steps)
    return await drive(job, door, _brief(routine, values, stuck.place, stuck.reason), commits)


def _brief(routine: Routine, values: dict[str, str], place: int, reason: str) -> str:
    left = [
        f"{number}. {in_words(step)}" + (f": {values[step.input]}" if step.input else "")
        for number, step in enumerate(routine.steps[place:], place + 1)
    ]
    purpose = f" It was saved from this errand: {routine.about}" if routine.about else ""
    return "\n".join(
        [
            f"The routine “{routine.name}” stopped at step {place + 1}. {reason}{purpose}",
            "Finish the same job with these values, and nothing else: never another day or hour. "
            "If the page no longer offers it, say so.",
            *left,
        ]
    )
