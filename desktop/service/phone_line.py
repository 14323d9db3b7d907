"""Tells the paired phone what waits and how runs end, and carries its taps to their runs."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from browser.protocol.events import Approval, Finished, Question
from desktop.away import ntfy
from desktop.away.failures import AwayError
from desktop.away.phone import BUTTON_SECONDS, Phone, Tap, fresh_tap
from desktop.bookings.bookings import Bookings
from desktop.bookings.reminders import end_of, reminders_of
from desktop.language.catalogues import spoken, terminal_languages
from desktop.language.formats import Formats
from desktop.runs.commands import Answer, Command, CommandError
from desktop.service import phone_words
from desktop.store.database import StoreError
from desktop.store.store import Store
from desktop.store.told import note_told, untold, was_told
from desktop.system.clock import local_now
from desktop.vault.system import off_loop
from desktop.vault.vault import KeyringVault
from policies.phone import objection

LOOK_SECONDS, REMIND_SECONDS = 2, 300
STILL_NEWS = timedelta(days=1)
AT_THE_DESK = ("practice", "show", "sign_in")


class PhoneLine:
    def __init__(self, store: Store, phone: Phone, deliver: Callable[[Command], Awaitable[object]]) -> None:
        self._store, self._phone, self._deliver = store, phone, deliver
        self._unended: set[str] = set()

    async def tell_all(self, working: Callable[[], None]) -> None:
        """Until the server fails. It reads the journals, so what was not sent is sent later."""
        reminded = 0.0
        while True:
            await self.tell_news()
            if abs(time.time() - reminded) > REMIND_SECONDS:
                await self.remind()
                reminded = time.time()
            working()
            await asyncio.sleep(LOOK_SECONDS)

    async def hear_all(self, working: Callable[[], None]) -> None:
        begun = time.time()
        stream = ntfy.listen(self._phone.pairing.server, self._phone.replies, BUTTON_SECONDS)
        while heard := await off_loop(partial(next, stream)):
            working()
            # The server first repeats older taps, most of which have been dealt with.
            if (tap := self._phone.tap_in(heard.text)) and not await self.take(tap) and heard.at > begun:
                with suppress(AwayError):
                    await self._send(
                        "Handrail", self._formats().tr("That button has expired, or was answered already.")
                    )

    async def tell_news(self) -> None:
        unended = {run.id for run in self._store.unended_runs()}
        for run, seq in untold(self._store, local_now() - STILL_NEWS, self._unended):
            with suppress(StoreError):
                await self._tell(run, seq)
            note_told(self._store, run, str(seq))
        self._unended = unended

    async def remind(self) -> None:
        now = local_now()
        for booking in Bookings(self._store).ahead(now) if self._store.settings().reminders else ():
            run = booking.attempts[0].run.id
            for reminder in reminders_of(booking):
                if reminder.due <= now < end_of(reminder.moment) and not was_told(self._store, run, reminder.key):
                    state = self._store.journal(run).state
                    await self._send(*phone_words.about_reminder(booking, reminder, state, self._formats()))
                    note_told(self._store, run, reminder.key)

    async def take(self, tap: Tap) -> bool:
        """Whether its run has it."""
        try:
            if (
                not self._is_paired()
                or time.time() > tap.expires
                or tap.approval not in self._store.journal(tap.run).state.asks.open
            ):
                return False
            await self._deliver(Answer(run=tap.run, approval=tap.approval, allow=tap.allow))
        except (CommandError, StoreError):
            return False
        return True

    async def _tell(self, run: str, seq: int) -> None:
        journal, stored, formats = self._store.journal(run), self._store.run(run), self._formats()
        if stored is None or stored.errand.kind in AT_THE_DESK:
            return
        state = journal.state
        ask = next((ask for ask in state.asks.open.values() if ask.seq == seq), None)
        if isinstance(ask, Approval):
            against = objection(ask.deal, self._phone.pairing.limit, state.alarmed, local_now())
            buttons = {} if against else {formats.tr("Yes"): fresh_tap(run, ask.approval, True)}
            buttons[formats.tr("No")] = fresh_tap(run, ask.approval, False)
            await self._send(*phone_words.about_approval(ask, against, formats), buttons)
        elif isinstance(ask, Question):
            no = {formats.tr("No"): fresh_tap(run, ask.approval, False)}
            await self._send(*phone_words.about_question(state, formats), no)
        elif state.finishes and self._is_news(ending := state.finishes[-1], seq, bool(state.asks.open)):
            await self._send(*phone_words.about_ending(ending, state, formats))

    def _is_news(self, ending: Finished, seq: int, still_asks: bool) -> bool:
        """A run that is parked at a question has said all there is to say."""
        since_pairing = ending.at is not None and ending.at > self._phone.pairing.since
        return ending.seq == seq and since_pairing and not (ending.status == "waiting" and still_asks)

    async def _send(self, title: str, text: str, buttons: dict[str, Tap] | None = None) -> None:
        await off_loop(partial(self._phone.tell, title, text, buttons))

    def _is_paired(self) -> bool:
        """The service learns of an unpairing only some seconds later."""
        return self._phone.pairing in KeyringVault(self._store).phones.all()

    def _formats(self) -> Formats:
        (formats := Formats()).speak(spoken(self._store.settings().language, terminal_languages()), in_window=True)
        return formats
