"""Notices that a site has signed the browser out, and signs in again where the vault has the login."""

from contextlib import suppress

from browser.guard.door import Door
from browser.protocol.actions import Click, FillSecret
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from policies.fence import site_of
from policies.signing_in import next_move, wants_password


async def signed_out(door: Door) -> bool:
    with suppress(ActionError):
        return wants_password(await door.controls())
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
