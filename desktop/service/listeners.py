"""Keeps a listener running for each thing that the person has turned on. One that fails stops no other."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from browser.protocol.failures import RunError
from browser.protocol.vault import VaultError
from desktop.runs.commands import Command
from desktop.store.schedules import Schedules
from desktop.store.store import Store
from desktop.store.troubles import note_trouble
from desktop.vault.connections import Invitation, Pairing
from desktop.vault.system import off_loop
from desktop.vault.vault import KeyringVault
from policies.messages import message
from policies.schedule.health import pause_after
from policies.schedule.triggers import MailArrives, Webhook

log = logging.getLogger(__name__)
LOOK_SECONDS, STEADY_SECONDS = 5, 60
Listen = Callable[[Callable[[], None]], Awaitable[None]]
"""It runs until it fails, and calls back whenever it finds that all works."""


class Wanted(NamedTuple):
    key: Hashable
    """It is started again when this changes."""
    names: Sequence[str]
    """Those under which its trouble is noted."""
    listen: Listen


class Listeners:
    """Their modules are imported on first use, since most people turn none on."""

    def __init__(self, store: Store, deliver: Callable[[Command], Awaitable[object]], wake: Callable[[], None]) -> None:
        self._store, self._vault, self._deliver, self._wake = store, KeyringVault(store), deliver, wake
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                try:
                    self._keep({each.key: each for each in self._wanted()})
                except Exception:
                    log.exception("The connections could not be read")
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            running = [*self._running.values()]
            self._keep({})
            await asyncio.gather(*running, return_exceptions=True)

    def _keep(self, wanted: dict[Hashable, Wanted]) -> None:
        for key in self._running.keys() - wanted.keys():
            self._running.pop(key).cancel()
        for key in wanted.keys() - self._running.keys():
            self._running[key] = asyncio.create_task(self._persist(wanted[key]))

    def _wanted(self) -> Iterator[Wanted]:
        folders: dict[tuple[str, str], dict[str, MailArrives]] = defaultdict(dict)
        hooks = []
        for schedule in Schedules(self._store).all():
            if isinstance(trigger := schedule.trigger, MailArrives):
                folders[trigger.mailbox, trigger.folder][schedule.id] = trigger
            elif isinstance(trigger, Webhook):
                hooks.append(schedule.id)
        for (address, _), triggers in folders.items():
            key = self._vault.mailboxes.get(address), *triggers.items()
            yield Wanted(key, [*triggers], partial(self._watch_mail, triggers))
        if hooks:
            yield Wanted(tuple(hooks), hooks, self._serve_hooks)
        for invitation in {each.url: each for each in self._vault.invitations.all()}.values():
            yield Wanted(invitation.url, [invitation.url], partial(self._serve_partners, invitation))
        for pairing in self._vault.phones.all():
            for hearing in (True, False):
                name = f"{pairing.revision} {'hearing' if hearing else 'telling'}"
                yield Wanted(name, [name], partial(self._keep_line, pairing, hearing))

    async def _persist(self, wanted: Wanted) -> None:
        failures = 0
        noted: str | None = None

        def note(words: str = "") -> None:
            nonlocal noted
            with suppress(RunError):
                for name in wanted.names if words != noted else ():
                    note_trouble(self._store, name, words)
                noted = words

        while True:
            began, lasting = time.monotonic(), False
            try:
                await wanted.listen(note)
            except (RunError, VaultError) as error:
                note(str(error))
                lasting = getattr(error, "lasting", isinstance(error, VaultError))
            except Exception:
                log.exception("A listener broke")
                note(message("Something went wrong inside Handrail. It keeps trying."))
            failures = 1 if time.monotonic() - began > STEADY_SECONDS else failures + 1
            await asyncio.sleep(pause_after(failures, lasting))

    async def _watch_mail(self, triggers: dict[str, MailArrives], working: Callable[[], None]) -> None:
        from desktop.service.mail_watch import MailWatch

        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, self._wake)
        await MailWatch(self._store, self._vault, triggers, wake).run(working)

    async def _serve_hooks(self, working: Callable[[], None]) -> None:
        from desktop.service.webhook import Webhooks

        await Webhooks(self._store, self._vault, self._store.settings().webhook_port or 0, self._wake).run(working)

    async def _serve_partners(self, invitation: Invitation, working: Callable[[], None]) -> None:
        from desktop.service.partner_server import serve_partners

        await serve_partners(self._store, invitation, self._deliver, working)

    async def _keep_line(self, pairing: Pairing, hearing: bool, working: Callable[[], None]) -> None:
        from desktop.away.phone import with_secrets
        from desktop.service.phone_line import PhoneLine

        phone = await off_loop(partial(with_secrets, self._vault, pairing))
        line = PhoneLine(self._store, phone, self._deliver)
        await (line.hear_all if hearing else line.tell_all)(working)
