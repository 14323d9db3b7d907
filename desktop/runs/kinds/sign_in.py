"""The work of signing in by hand, ahead of any errand that needs it."""

from browser.protocol.crossroads import Crossroads
from browser.protocol.errand import Ending
from browser.protocol.failures import ActionError, RunError
from browser.protocol.questions import ask_way
from browser.protocol.vault import VaultError
from desktop.routines.invitation import TO_SIGN_IN
from desktop.runs.job import Job
from policies.fence import site_of
from policies.messages import joined, message

WHETHER_TO_KEEP = Crossroads(
    text=TO_SIGN_IN,
    onward=(message("I have signed in"),),
    stop=message("Cancel"),
    farewell=message("No sign-in was kept."),
)


async def work(job: Job) -> Ending:
    try:
        await job.vault.require_keyring()
        sites = await _sign_in(job)
    except VaultError as error:
        raise RunError(joined(WHETHER_TO_KEEP.farewell, str(error))) from error
    if not sites:
        return Ending(status="failed", summary=message("The site left nothing in the browser that could be kept."))
    job.store.save_settings(signed_in_by_hand=sorted({*job.store.settings().signed_in_by_hand, *sites}))
    words = message("Handrail stays signed in to {site}, for as long as the site allows.", site=", ".join(sites))
    return Ending(status="done", summary=words)


async def _sign_in(job: Job) -> list[str]:
    async with job.door() as door:
        if not door.tabs.chromium.headed:
            raise RunError(message("Signing in by hand needs a computer with a screen."))
        try:
            await door.open(start := job.errand.start or "")
        except ActionError as error:
            raise RunError(message("Handrail could not open the site. {problem}", problem=error)) from error
        door.sign_ins.keep_nothing_of(site_of(start))
        await door.take_over()
        await ask_way(job.needs, WHETHER_TO_KEEP)
        # An address that people know may only lead to the site that has the account.
        kept = await door.sign_ins.keep({site_of(start), site_of(door.tabs.active.url)} - {""})
        await door.hand_back()
    return kept
