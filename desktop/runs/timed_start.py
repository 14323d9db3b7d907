"""An errand timed to the minute: the site is opened and signed in to ahead, and the work starts on the dot."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from browser.guard.door import Door
from browser.protocol.actions import Click, FillSecret
from browser.protocol.errand import Errand, first_address
from browser.protocol.events import Notice, Update
from browser.protocol.failures import ActionError
from browser.protocol.needs import Needs
from policies.fence import site_of, web_address
from policies.messages import message, message_template
from policies.signing_in import next_move, wants_password

NOT_SIGNED_IN = message_template(
    "Handrail could not sign in to {site} ahead of time. It will try again when the errand starts."
)


async def get_ready(door: Door, errand: Errand, needs: Needs) -> None:
    """Calls no model. Whatever goes wrong here is left for the errand itself to meet."""
    moment = errand.not_before
    if moment is None or _seconds_until(moment) <= 0:
        return
    address = web_address(first) if (first := first_address(errand)) else None
    if address:
        await _open_and_sign_in(door, address, needs, moment)
    needs.journal.write(Update(text=message("Ready, and waiting for {time}.", time=f"{moment.astimezone():%H:%M}")))
    # Timers stand still while the computer sleeps, so the clock is read again and again.
    while (left := _seconds_until(moment)) > 0:
        await asyncio.sleep(min(left, 1))
    await needs.person.ready()
    if address:
        # What the page showed before the minute is out of date.
        with suppress(ActionError):
            await door.open(address)


async def _open_and_sign_in(door: Door, address: str, needs: Needs, moment: datetime) -> None:
    site = site_of(address)
    has_login = bool(await needs.vault.accounts(site))
    try:
        await door.open(address)
        refused = has_login and not await _sign_in(door, moment)
    except ActionError:
        refused = has_login
    if refused:
        needs.journal.write(Notice(kind="sign_in", text=NOT_SIGNED_IN(site=site)))


async def _sign_in(door: Door, moment: datetime) -> bool:
    """Whether the site has stopped asking for a password."""
    tried: set[str] = set()
    while (move := next_move(controls := await door.controls(), tried)) and _seconds_until(moment) > 0:
        tried |= move.fill.keys() or {"link"}
        for item, field in move.fill.items():
            await door.perform(Click(field.ref), message("Signing in ahead of time"), look=False)
            await door.perform(FillSecret(item), look=False)
        await door.perform(Click(move.press.ref), look=False)
    return not wants_password(controls)


def _seconds_until(moment: datetime) -> float:
    return (moment - datetime.now(UTC)).total_seconds()
