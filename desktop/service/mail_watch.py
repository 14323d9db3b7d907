"""Watches one mail folder for the schedules that start from it."""

import socket
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from desktop.away.imap import Imap, Listed
from desktop.away.mailboxes import mailbox_called, opened
from desktop.store.arrivals import Arrival, Arrivals, MailPlace
from desktop.store.store import Store
from desktop.vault.system import off_loop
from desktop.vault.vault import KeyringVault
from policies.mail.letters import LARGEST_MAIL
from policies.schedule.triggers import MailArrives

IDLE_SECONDS, POLL_SECONDS = 60, 30
"""The second is for a server that cannot tell of new mail by itself."""


def starting_place(vault: KeyringVault, schedule: str, trigger: MailArrives) -> MailPlace:
    """Just after the mail that is there now. It blocks."""
    with opened(vault, mailbox_called(vault, trigger.mailbox)) as imap:
        numbering, first = imap.open(trigger.folder)
    return MailPlace(schedule=schedule, since=time.time(), numbering=numbering, next=first)


class MailWatch:
    """`triggers` are by schedule, and share their mailbox and their folder."""

    def __init__(
        self, store: Store, vault: KeyringVault, triggers: Mapping[str, MailArrives], wake: Callable[[], object]
    ) -> None:
        self._arrivals, self._vault, self._triggers, self._wake = Arrivals(store), vault, triggers, wake
        self._stop: Callable[[], object] = lambda: None

    async def run(self, working: Callable[[], None]) -> None:
        """Until cancelled, or until the connection fails."""
        over = threading.Event()
        try:
            await off_loop(partial(self._watch, over, working))
        finally:
            over.set()
            with suppress(OSError):
                self._stop()

    def look(self, imap: Imap, numbering: int, first_unused: int) -> bool:
        """Whether there was new mail. One is stored before the place moves on, and known by its key if met again."""
        moved = False
        for schedule, trigger in self._triggers.items():
            place = self._arrivals.place(schedule)
            place = place or MailPlace(schedule=schedule, since=time.time(), numbering=numbering, next=first_unused)
            since, renumbered = datetime.fromtimestamp(place.since, UTC), place.numbering != numbering
            numbers = imap.arrived_around(since) if renumbered else imap.numbered_from(place.next)
            for mail in imap.listed(numbers):
                is_old = renumbered and min(mail.arrived, mail.letter.dated or mail.arrived) < since
                if not is_old and (not trigger.sender or mail.letter.is_from(trigger.sender)):
                    self._take(imap, schedule, mail)
            place.next = max(first_unused if renumbered else place.next, max(numbers, default=0) + 1)
            place.numbering = numbering
            if place != self._arrivals.place(schedule):
                self._arrivals.move(place)
                moved = moved or bool(numbers)
        return moved

    def _watch(self, over: threading.Event, working: Callable[[], None]) -> None:
        trigger = next(iter(self._triggers.values()))
        with opened(self._vault, mailbox_called(self._vault, trigger.mailbox)) as imap:
            self._stop = partial(imap.client.socket().shutdown, socket.SHUT_RDWR)
            while not over.is_set():
                # The server's word of a mail that came during the look has been lost among its answers.
                if self.look(imap, *imap.open(trigger.folder)):
                    continue
                working()
                imap.wait_for_change(IDLE_SECONDS) if imap.client.has_capability("IDLE") else over.wait(POLL_SECONDS)

    def _take(self, imap: Imap, schedule: str, mail: Listed) -> None:
        arrival = Arrival(
            schedule=schedule, key=mail.letter.key, at=mail.arrived.timestamp(), vouched=mail.letter.vouched
        )
        if self._arrivals.refusal(arrival) or mail.size > LARGEST_MAIL:
            self._arrivals.add(arrival, skip="large")
        elif letter := imap.whole(mail.number):
            arrival.body = letter.data
            self._arrivals.add(arrival)
            self._wake()
