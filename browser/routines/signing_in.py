"""Notices that a site has signed the browser out, and signs in again where the vault has the login."""

from contextlib import suppress

from browser.guard.door import Door
from browser.protocol.actions import Click, FillSecret
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from browser.routines.finding import candidates
from browser.routines.routine import Routine
from policies.fence import site_of
from policies.signing_in import next_move, wants_password
from policies.words.vocabulary import says


async def signed_in(door: Door) -> bool:
    with suppress(ActionError):
        return any(says(control.label, "signed_in") for control in await door.controls())
    return False


async def signed_out(door: Door, routine: Routine) -> bool:
    """The routine's own form may ask for a password too, as one for signing up does."""
    with suppress(ActionError):
        controls = await door.controls()
        own = (step.target for step in routine.steps if step.commits and step.target)
        return wants_password(controls) and not any(candidates(target, controls) for target in own)
    return False


async def sign_in(door: Door, needs: Needs) -> bool:
    """Each field gets one try, since a wrong password given again and again locks the account."""
    tried: set[str] = set()
    with suppress(ActionError):
        if not await needs.vault.accounts(site_of(door.tabs.active.url)):
            return False
        while wants_password(controls := await door.controls()) and (move := next_move(controls, tried)):
            tried |= move.fill.keys() or {"link"}
            for item, field in move.fill.items():
                await door.perform(Click(field.ref), look=False)
                await door.perform(FillSecret(item), look=False)
            await door.perform(Click(move.press.ref), look=False)
        return not wants_password(controls)
    return False
