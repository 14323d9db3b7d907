"""The work of being shown an errand: the person does it once, and it is saved as a routine."""

from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending
from browser.protocol.failures import ActionError, RunError
from browser.protocol.questions import ask_way
from browser.protocol.records import LastPage
from browser.routines.doubts import doubts
from browser.routines.making import actions, from_run
from browser.routines.showing import showing
from desktop.routines.invitation import INVITATION
from desktop.runs.job import Job
from desktop.store.routines import Routines
from policies.messages import joined, message, message_template

SAVE, DISCARD = message("I have finished: save it"), message("Do not save it")
WHETHER_TO_SAVE = Crossroads(
    text=INVITATION, onward=(SAVE,), stop=DISCARD, farewell=message("The routine was not saved.")
)
WORDING = message_template("It is done when the site says “{confirmation}”.")
NO_WORDING = message(
    "Handrail saw no words of confirmation. Add them by editing the routine, or its runs will be unconfirmed."
)
NO_SCREEN = message("Handrail can only be shown an errand on a computer with a screen.")


async def work(job: Job) -> Ending:
    journal = job.needs.journal
    # After a crash, what was shown is saved as it stands. Doing it again could book it twice.
    if not any(acted.action != "open" for acted in actions(journal)):
        async with job.door() as door:
            await watch(job, door)
    made = from_run(journal, job.errand.routine or "", "", job.errand.start)
    Routines(job.store).add(routine := made.routine, made.sites)
    known = WORDING(confirmation=routine.confirmation) if routine.confirmation else NO_WORDING
    saved = message("Saved “{name}”, with {count} steps.", name=routine.name, count=len(routine.steps))
    return Ending(status="done", summary=joined(saved, known, *doubts(routine)))


async def watch(job: Job, door: Door) -> None:
    if not door.tabs.chromium.headed:
        raise RunError(NO_SCREEN)
    try:
        await door.open(job.errand.start or "")
    except ActionError as error:
        raise RunError(message("Handrail could not open the site. {problem}", problem=error)) from error
    answer = None
    job.note_take_over(door)
    try:
        async with showing(door, job.needs):
            answer = await ask_way(job.needs, WHETHER_TO_SAVE)
        text = (await door.read()).clear_text
        job.needs.journal.write(LastPage(text=text[:4000], url=door.clean(door.tabs.active.url)))
    except (ActionError, RunError):
        # The person may have closed the window when they had finished.
        if answer is None:
            raise
