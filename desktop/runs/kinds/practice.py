"""The practice errand: a shipped routine, replayed on the made-up site through the real browser and door."""

from browser.protocol.errand import Ending
from browser.protocol.events import Update
from browser.protocol.failures import Declined, RunError
from browser.routines.replay import Replay
from browser.routines.routine import parse
from browser.routines.stuck import Stuck
from desktop.runs.job import Job
from desktop.runs.kinds.practice_site import serving
from desktop.runs.kinds.practice_words import Wording
from desktop.runs.situation import language_of
from policies.messages import message, message_template

NO_AI = message(
    "This is practice, on a made-up site on your computer. No AI is involved: Handrail is replaying saved steps."
)
STUCK = message_template("The practice errand stopped at step {step}. {reason}")
REFUSED = Ending(
    status="stopped", summary=message("You said no, and Handrail stopped. It works the same way on real sites.")
)


async def work(job: Job) -> Ending:
    job.needs.journal.write(Update(text=NO_AI))
    wording = Wording(language_of(job.store))
    with serving(wording) as address:
        routine = parse(wording.file("routine.json").encode()).changed(start=address)
        values = {given.name: given.value for given in routine.inputs}
        async with job.door(job.errand.model_copy(update={"start": address, "inputs": values})) as door:
            replay = Replay(door, job.needs, routine, values, look=True)
            try:
                await replay.open()
                await replay.steps()
            except Declined:
                return REFUSED
            except Stuck as stuck:
                raise RunError(STUCK(step=stuck.place + 1, reason=stuck.reason)) from stuck
            return await replay.ending()
