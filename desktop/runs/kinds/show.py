"""The work of being shown an errand: the person does it once, and it is saved as a routine."""

from browser.guard.door import Door
from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending, Receipt
from browser.protocol.failures import ActionError, RunError
from browser.protocol.needs import Journal
from browser.protocol.questions import ask_way
from browser.protocol.records import LastPage
from browser.routines.confirming import reference_in, sightings
from browser.routines.doubts import doubts
from browser.routines.making import actions, from_run
from browser.routines.replay_outcome import picked
from browser.routines.routine import Routine
from browser.routines.showing import showing
from desktop.routines.invitation import INVITATION
from desktop.runs.job import Job
from desktop.store.routines import Routines
from desktop.system.clock import local_now
from policies.confirmation import tells_of_failure
from policies.messages import joined, message, message_template
from policies.moments import moment_in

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
    return Ending(status="done", summary=joined(saved, known, *doubts(routine)), receipt=receipt_for(journal, routine))


def receipt_for(journal: Journal, routine: Routine) -> Receipt | None:
    """What was shown was done for real, so it stands among the person's bookings."""
    page = "".join(last.text for last in journal.read(LastPage, last=1))
    commits, found = journal.state.commits.maybe_sent, sightings(routine.confirmation, page)
    if not (commits and found) or commits[-1].refused or tells_of_failure(found[-1].surroundings):
        return None
    deal, values = commits[-1].deal, {given.name: given.value for given in routine.inputs}
    return Receipt(
        site=deal.site,
        what=deal.item or routine.name,
        evidence=found[-1].sentence,
        starts=moment_in(deal.date or picked(routine, values), local_now().date()),
        amount=deal.amount,
        reference=reference_in(page),
    )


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
