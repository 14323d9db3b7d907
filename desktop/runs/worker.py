"""Owns one run, and carries out the commands for it. The first command decides which run that is."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import ExitStack, nullcontext, suppress
from datetime import UTC, datetime

from browser.protocol.errand import ASSISTANT, Errand
from browser.protocol.events import Answered, Approval, Event, Said
from browser.protocol.failures import RunError
from desktop.processes.addresses import Address
from desktop.runs.asking import record_answer
from desktop.runs.commands import Answer, Command, CommandError, Control, Resume, Say, Start
from desktop.runs.errand_limits import MOST_LETTERS, TOO_LONG, excess
from desktop.runs.live_run import CLOSED, STOPPED, LiveRun
from desktop.runs.queue_place import place_in_queue
from desktop.store.housekeeping import expire_pictures_of
from desktop.store.store import DAMAGED, Run, Store
from desktop.vault.vault import KeyringVault
from policies.messages import message

log = logging.getLogger(__name__)
OWNED = message("That errand is running in another Handrail window or terminal.")
UNENDED = ("waiting", "interrupted")


class Worker:
    """Lives on one asyncio loop. Other processes know that the run is alive while `address` is listened on."""

    def __init__(self, store: Store, address: Address, emit: Callable[[Event], None]) -> None:
        self._store, self.address, self._emit = store, address, emit
        self.live: LiveRun | None = None
        self.has_ended = False
        self._seeing_out: asyncio.Task[None] | None = None
        self._show: Callable[[bytes], None] | None = None
        self._nobody_there = False

    @property
    def run(self) -> str:
        return self.live.run if self.live else ""

    def carry_out(self, command: Command) -> None:
        """Raises `CommandError` or `RunError` if it cannot."""
        if isinstance(command, Say) and not command.text.strip():
            raise CommandError(message("The message is empty."))
        if isinstance(command, Say | Answer) and len(command.text or "") > MOST_LETTERS:
            raise CommandError(TOO_LONG)
        if self.has_ended:
            raise CommandError(message("That errand has ended."))
        if isinstance(command, Answer | Say) and command.from_terminal and not _is_a_bare_no(command):
            stored = self._store.run(command.run)
            if stored and stored.errand.outsider == ASSISTANT and not stored.errand.terminal_answers:
                raise CommandError(message("An assistant drives that errand, so answer in Handrail's window."))
        if self.live:
            self._steer(self.live, command)
            return
        with ExitStack() as ownership:
            live = self._start(command, ownership) if isinstance(command, Start) else self._wake(command, ownership)
            urgent = isinstance(command, Start) and command.urgent
            live.begin(nullcontext() if self.address.origin == "terminal" else place_in_queue(self._store.home, urgent))
            self.live, self._seeing_out = live, asyncio.create_task(self._see_out(live, ownership.pop_all()))
        if isinstance(command, Control):
            live.end(STOPPED)

    def view(self, show: Callable[[bytes], None] | None) -> None:
        """Turns the live view on or off."""
        self._show = show
        if self.live and not self.has_ended:
            self.live.steer(self.live.view(show))

    def leave(self) -> None:
        """Nobody can answer any more, so a run that asks is parked."""
        self._nobody_there = True
        if self.live:
            self.live.person.leave()

    def park(self) -> None:
        if self.live:
            self.live.end(CLOSED)

    async def ended(self) -> None:
        """Returns at once if it has no run."""
        if self._seeing_out:
            await self._seeing_out

    def _start(self, command: Start, ownership: ExitStack) -> LiveRun:
        errand = command.errand
        if not errand.task.strip():
            raise CommandError(message("Say what you would like done, such as “Book a table for two on Friday”."))
        if problem := excess(errand):
            raise CommandError(problem)
        self._own(command.run, ownership)
        if self._store.run(command.run):
            raise CommandError(message("That errand has been started already."))
        self._store.publish(command.run, self.address)
        self._store.add_run(command.run, errand)
        return self._prepare(command.run, errand)

    def _wake(self, command: Resume | Answer | Say | Control, ownership: ExitStack) -> LiveRun:
        """The run is judged again once it is owned, since another worker may have had it in between."""
        refuse_if_late(self._store.run(command.run), command)
        self._own(command.run, ownership)
        stored = refuse_if_late(self._store.run(command.run), command)
        live = self._prepare(stored.id, stored.errand)
        journal, asks = live.journal, dict(live.journal.state.asks.open)
        if isinstance(command, Answer):
            ask = asks.pop(command.approval, None)
            if record_answer(journal, live.job.granting, ask, command).allow and isinstance(ask, Approval):
                live.person.late_yes = ask.deal
        elif isinstance(command, Say):
            journal.write(Said(text=command.text.strip()))
        for number in asks:
            journal.write(Answered(approval=number, by="withdrawn"))
        self._store.publish(command.run, self.address)
        return live

    def _steer(self, live: LiveRun, command: Command) -> None:
        match command:
            case Start() | Resume():
                raise CommandError(message("That errand is running already."))
            case Answer():
                live.person.answer(command)
            case Say():
                live.journal.write(Said(text=command.text.strip()))
            case Control(type="stop" | "park"):
                live.end(STOPPED if command.type == "stop" else CLOSED)
            case Control(type="pause" | "continue"):
                live.person.hold("paused", command.type == "pause")
            case Control():
                live.steer(live.take_over(live.require_door(), command.type == "take_over"))

    def _own(self, run: str, ownership: ExitStack) -> None:
        if (claim := self._store.claim(run)) is None:
            raise CommandError(OWNED)
        ownership.enter_context(claim)

    def _prepare(self, run: str, errand: Errand) -> LiveRun:
        live = LiveRun(run, errand, self._store, KeyringVault(self._store), self._emit, self._show)
        if self._nobody_there:
            live.person.leave()
        return live

    async def _see_out(self, live: LiveRun, ownership: ExitStack) -> None:
        log.info("Run %s has begun", live.run)
        # Released before anyone hears of the end, so that a reply can follow at once.
        with ownership:
            finished = await live.outcome()
            self.has_ended = True
        self._emit(finished)
        log.info("Run %s has ended", live.run)
        with suppress(RunError):
            expire_pictures_of(self._store, live.run, datetime.now(UTC))


def refuse_if_late(stored: Run | None, command: Resume | Answer | Say | Control) -> Run:
    if stored is None:
        raise CommandError(message("There is no such errand."))
    match command:
        case _ if stored.damaged:
            raise CommandError(DAMAGED)
        case _ if stored.status == "running":
            raise CommandError(OWNED)
        case Resume() if stored.status in ("done", "pending"):
            raise CommandError(message("That errand has finished. Reply to it if you want something changed."))
        case Answer() | Control(type="stop") if stored.status not in UNENDED:
            raise CommandError(message("That errand has ended."))
        case Control() if command.type != "stop":
            raise CommandError(message("That errand is not running."))
        case Say() if not stored.errand.takes_replies:
            raise CommandError(message("This kind of errand takes no replies."))
    return stored


def _is_a_bare_no(command: Answer | Say) -> bool:
    return isinstance(command, Answer) and command.allow is False and not command.text
