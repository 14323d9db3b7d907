"""A terminal as its own worker: prints the run's events, and reads answers from standard input."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal, NoReturn

import typer

from browser.protocol.errand import Errand
from browser.protocol.events import Answered, Approval, Cost, Event, Finished, Question, Rejected, Started, State
from browser.protocol.failures import RunError
from desktop.cli.narration import narrate
from desktop.cli.output import complain, is_yes, show
from desktop.language.formats import translated
from desktop.processes.addresses import find, service_file
from desktop.processes.scratch import scratch_folder
from desktop.runs.commands import Answer, Command, CommandError, Control, Say, Start, parse
from desktop.runs.worker import Worker
from desktop.runs.worker_socket import WorkerSocket
from desktop.store import housekeeping
from desktop.store.log import start_log
from desktop.store.store import Store, new_run_id
from policies.messages import message
from policies.replies import is_no, place_among

CODES = {"done": 0, "waiting": 3, "pending": 3}
ORDERS: dict[str, Literal["stop", "take_over", "hand_back"]] = {
    message("stop"): "stop",
    message("take over"): "take_over",
    message("hand back"): "hand_back",
}
PROMPT = message("Type yes or no, or what to change:")


def start(store: Store, errand: Errand, json: bool, run: str | None = None) -> NoReturn:
    follow(store, Start(run=run or new_run_id(), errand=errand), json)


def follow(store: Store, command: Command, json: bool) -> NoReturn:
    start_log(store.home, "worker")
    # Somebody who uses only the terminal has no service to do it.
    if housekeeping.is_due(store, now := datetime.now(UTC)) and not find(service_file(store.home)):
        housekeeping.keep_house(store, now)
    with scratch_folder():
        raise typer.Exit(asyncio.run(Terminal(command, json).see_out(store)))


class Terminal:
    _worker: Worker

    def __init__(self, command: Command, json: bool) -> None:
        self._command, self._json = command, json
        self._asking: Approval | Question | None = None
        self._cost, self._code = 0.0, 2
        self._begun = False

    async def see_out(self, store: Store) -> int:
        loop = asyncio.get_running_loop()

        def stop(*_: object) -> None:
            with suppress(RuntimeError):  # The run has ended meanwhile.
                loop.call_soon_threadsafe(self._send, Control(type="stop", run=self._command.run))

        def hear(line: str | None) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._hear, line)

        async with WorkerSocket(store, self._print).open("terminal") as self._worker:
            self._send(self._command)
            if self._begun:
                signal.signal(signal.SIGINT, stop)
                signal.signal(signal.SIGTERM, stop)
                threading.Thread(target=read_lines, args=(hear,), daemon=True).start()
            await self._worker.ended()
        return self._code

    def _send(self, command: Command) -> None:
        if isinstance(command, Answer | Say):
            command = command.model_copy(update={"from_terminal": True})
        try:
            if not self._worker.has_ended:
                self._worker.carry_out(command)
        except (CommandError, RunError) as error:
            self._print(Rejected(run=command.run, reason=str(error)))

    def _print(self, event: Event) -> None:
        match event:
            case State():
                return None
            case Started():
                self._begun = True
            case Cost():
                self._cost = event.cost_usd
            case Approval() | Question():
                self._asking = event
            case Answered():
                self._asking = None
            case Finished():
                self._code = CODES.get(event.status, 1)
            case Rejected() if not self._begun and not self._json:
                return complain(event.reason)
        words = narrate(event, self._cost) + (f"\n{translated(PROMPT)}" if isinstance(event, Approval) else "")
        try:
            show(self._json, event.model_dump(mode="json"), words)
        except BrokenPipeError:
            self._worker.leave()

    def _hear(self, line: str | None) -> None:
        if line is None:
            self._worker.leave()
        elif line.strip():
            try:
                command = parse(line) if self._json else self._meaning(line.strip())
                if command.run != self._command.run:
                    raise CommandError(message("That is not the id of this run."))
                self._send(command)
            except CommandError as error:
                self._print(Rejected(run=self._command.run, reason=str(error)))

    def _meaning(self, words: str) -> Command:
        run, ask = self._command.run, self._asking
        if order := (ORDERS | {translated(name): each for name, each in ORDERS.items()}).get(words.lower()):
            return Control(type=order, run=run)
        return answer_in(words, ask) if ask else Say(run=run, text=words)


def answer_in(words: str, ask: Approval | Question) -> Answer:
    """Whatever is not a plain yes to an approval is a no, and says what to change."""
    if isinstance(ask, Question):
        numbered = {str(place): place for place in range(1, len(ask.choices) + 1)}
        choice = numbered.get(words) or place_among(words, [translated(each) for each in ask.choices])
        return Answer(run=ask.run, approval=ask.approval, choice=choice, text=words)
    allow = is_yes(words)
    return Answer(run=ask.run, approval=ask.approval, allow=allow, text=None if allow or is_no(words) else words)


def read_lines(hear: Callable[[str | None], None]) -> None:
    """Reads the descriptor itself: a thread that waits inside `sys.stdin` would hold its lock as Python exits."""
    rest = b""
    with suppress(OSError, ValueError, AttributeError):
        while chunk := os.read(sys.stdin.fileno(), 65536):
            *lines, rest = (rest + chunk).split(b"\n")
            for line in lines:
                hear(line.decode(errors="replace"))
    hear(rest.decode(errors="replace"))
    hear(None)
