"""The practice errand: a shipped routine, replayed on the made-up site through the real browser and door."""

from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending
from browser.protocol.events import Approval, Question, Update
from browser.protocol.failures import Declined, RunError
from browser.protocol.questions import ask_way
from browser.routines.replay import Replay
from browser.routines.routine import Routine, Step, Target, parse
from browser.routines.stuck import Stuck
from desktop.language.catalogues import LANGUAGES, catalogue
from desktop.runs.job import Job
from desktop.runs.kinds.practice_site import serving
from desktop.runs.kinds.practice_words import Wording
from desktop.runs.situation import language_of
from policies.deal import LEAVE_OUT_EXTRAS
from policies.messages import message, message_template
from policies.replies import is_yes

NO_AI = message(
    "This is practice, on a made-up site on your computer. No AI is involved: Handrail is replaying saved steps."
)
STUCK = message_template("The practice errand stopped at step {step}. {reason}")
REFUSED = Ending(
    status="stopped", summary=message("You said no, and Handrail stopped. It works the same way on real sites.")
)
ONE_CHANGE = Crossroads(
    text=message("With no AI, the practice can make only one change. On a real errand, Claude follows your words."),
    onward=(LEAVE_OUT_EXTRAS,),
    stop=message("Stop"),
    farewell=REFUSED.summary,
)


async def work(job: Job) -> Ending:
    job.needs.journal.write(Update(text=NO_AI))
    wording = Wording(language_of(job.store))
    with serving(wording) as address:
        routine = parse(wording.file("routine.json").encode()).changed(start=address)
        values = {given.name: given.value for given in routine.inputs}
        async with job.door(job.errand.model_copy(update={"start": address, "inputs": values})) as door:
            return await _play(job, door, routine, values)


async def _play(job: Job, door: Door, routine: Routine, values: dict[str, str]) -> Ending:
    *before, pay = routine.steps
    unticking = _unticking(job)
    replay = Replay(door, job.needs, routine.changed(steps=[*before, *unticking, pay]), values, look=True)
    try:
        await replay.open()
        try:
            await replay.steps()
        except Declined as no:
            if unticking or not no.words:
                raise
            if not _unticking(job):
                await ask_way(job.needs, ONE_CHANGE)
            replay = Replay(door, job.needs, routine.changed(steps=[*_unticking(job), pay]), values, look=True)
            await replay.steps()
    except Declined:
        return REFUSED
    except Stuck as stuck:
        raise RunError(STUCK(step=stuck.place + 1, reason=stuck.reason)) from stuck
    return await replay.ending()


def _unticking(job: Job) -> list[Step]:
    """The steps that leave the extras out, once the person has asked for that. It lasts when the run is resumed."""
    answered = job.needs.journal.state.asks.answered_after(0)
    wordings = {catalogue(language).gettext(LEAVE_OUT_EXTRAS) for language in LANGUAGES}
    wanted = any(
        each.text in wordings or (isinstance(ask, Question) and is_yes(each.text or "")) for ask, each in answered
    )
    extras = dict.fromkeys(extra for ask, _ in answered if isinstance(ask, Approval) for extra in ask.deal.extras)
    return [Step(do="fill", target=Target(role="checkbox", label=extra), value="no") for extra in extras if wanted]
