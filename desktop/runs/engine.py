"""Commands in, events out. The window, the tray, the terminal and the tests all drive this."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from filelock import BaseFileLock

from browser.protocol.errand import Errand
from browser.protocol.events import Answered, Approval, Event, Rejected, Said
from browser.protocol.failures import RunError
from desktop.runs.asking import record_answer, unanswered
from desktop.runs.commands import Answer, Command, CommandError, Control, Resume, Say, Start, Watch
from desktop.runs.run_queue import RunQueue
from desktop.runs.running import CLOSED, STOPPED, Running
from desktop.store.store import Run, Store
from desktop.vault.vault import KeyringVault

OWNED = "That errand is running in another Handrail window or terminal."
UNENDED = ("waiting", "interrupted")


class Engine:
    """Lives on one asyncio loop. `show` gets the live view's frames of watched runs."""

    def __init__(
        self,
        store: Store,
        vault: KeyringVault,
        emit: Callable[[Event], None],
        show: Callable[[str, bytes], None] | None = None,
    ) -> None:
        self._store, self._vault, self._emit, self._show = store, vault, emit, show
        self._live: dict[str, Running] = {}
        self._watched: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = RunQueue(lambda: store.settings().errands_at_once)
        self._nobody_there = False

    def send(self, command: Command) -> None:
        """A command that cannot be carried out is answered with a `Rejected` event."""
        try:
            match command:
                case Start():
                    self._start(command)
                case Watch():
                    self._watch(command)
                case Say(text=text) if not text.strip():
                    raise CommandError("The message is empty.")
                case _ if running := self._live.get(command.run):
                    self._steer(running, command)
                case _:
                    self._wake(command)
        except (CommandError, RunError) as error:
            self._emit(Rejected(run=command.run, reason=str(error)))

    def leave(self) -> None:
        """Nobody can answer any more, so a run that asks is parked."""
        self._nobody_there = True
        for running in self._live.values():
            running.person.leave()

    async def idle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        """Parks every run, and waits for its browser to close."""
        for running in self._live.values():
            running.end(CLOSED)
        await self.idle()

    def _start(self, command: Start) -> None:
        errand = command.errand
        if not errand.task.strip():
            raise CommandError("Say what you would like done, such as “Book a table for two on Friday”.")
        if missing := [path.name for path in errand.attachments if not path.is_file()]:
            raise CommandError(f"The attached file “{missing[0]}” cannot be found.")
        with self._owning(command.run) as lock:
            if self._store.run(command.run):
                raise CommandError("That errand has been started already.")
            self._store.add_run(command.run, errand)
            self._launch(self._prepare(command.run, errand), lock, command.urgent)

    def _watch(self, command: Watch) -> None:
        (self._watched.add if command.on else self._watched.discard)(command.run)
        if running := self._live.get(command.run):
            running.steer(running.watch(command.on))

    def _steer(self, running: Running, command: Resume | Answer | Say | Control) -> None:
        match command:
            case Resume():
                raise CommandError("That errand is running already.")
            case Answer():
                running.person.answer(command)
            case Say():
                running.journal.write(Said(text=command.text.strip()))
            case Control(type="stop"):
                running.end(STOPPED)
            case Control(type="pause" | "continue"):
                running.person.hold("paused", command.type == "pause")
            case Control():
                running.steer(running.take_over(running.require_door(), command.type == "take_over"))

    def _wake(self, command: Resume | Answer | Say | Control) -> None:
        """Carries out a command for a run that is not live here."""
        stored = self._store.run(command.run)
        if stored is None:
            raise CommandError("There is no such errand.")
        refuse_if_late(stored, command)
        with self._owning(stored.id) as lock:
            running = self._prepare(stored.id, stored.errand)
            journal, asks = running.journal, unanswered(running.journal)
            if isinstance(command, Answer):
                ask = asks.pop(command.approval, None)
                if record_answer(journal, running.job.granting, ask, command).allow and isinstance(ask, Approval):
                    running.person.late_yes = ask.deal
            elif isinstance(command, Say):
                journal.write(Said(text=command.text.strip()))
            for number in asks:
                journal.write(Answered(approval=number, by="withdrawn"))
            self._launch(running, lock, urgent=False)
            if isinstance(command, Control):
                running.end(STOPPED)

    @contextmanager
    def _owning(self, run: str) -> Iterator[BaseFileLock]:
        """The lock is kept unless the block fails."""
        lock = None if run in self._live else self._store.claim(run)
        if lock is None:
            raise CommandError(OWNED)
        try:
            yield lock
        except BaseException:
            lock.release()
            raise

    def _prepare(self, run: str, errand: Errand) -> Running:
        running = Running(run, errand, self._store, self._vault, self._emit, self._show)
        running.watched = run in self._watched
        if self._nobody_there:
            running.person.leave()
        return running

    def _launch(self, running: Running, lock: BaseFileLock, urgent: bool) -> None:
        running.begin(self._turns.take(urgent))
        self._live[running.run] = running
        task = asyncio.create_task(self._see_out(running, lock))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _see_out(self, running: Running, lock: BaseFileLock) -> None:
        try:
            finished = await running.outcome()
        finally:
            # Released before anyone hears of the end, so that a reply can follow at once.
            del self._live[running.run]
            lock.release()
        self._emit(finished)
        with suppress(RunError):
            await asyncio.to_thread(self._store.expire_pictures, datetime.now(UTC))


def refuse_if_late(stored: Run, command: Resume | Answer | Say | Control) -> None:
    match command:
        case _ if stored.status == "running":
            raise CommandError(OWNED)
        case Resume() if stored.status in ("done", "pending"):
            raise CommandError("That errand has finished. Reply to it if you want something changed.")
        case Answer() | Control(type="stop") if stored.status not in UNENDED:
            raise CommandError("That errand has ended.")
        case Control() if command.type != "stop":
            raise CommandError("That errand is not running.")
        case Say() if stored.errand.kind not in ("agent", "routine"):
            raise CommandError("This kind of errand takes no replies.")
