"""Answering, stopping and watching a run, whichever process has it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from browser.protocol.events import STORED, Approval, Event, Finished
from desktop.cli.follow import answer_in
from desktop.cli.history import RunId, holding
from desktop.cli.narration import narrate
from desktop.cli.output import Json, fail, show
from desktop.runs.commands import Command, CommandError, Control
from desktop.runs.workers import Workers
from desktop.store.store import Store
from policies.messages import message
from policies.replies import is_no


def answer(
    run: RunId,
    number: Annotated[int, typer.Argument(help="The number of the approval or the question.")],
    words: Annotated[str, typer.Argument(metavar="yes|no", help="For a question: the answer, or a choice's place.")],
    json: Json = False,
) -> None:
    store = holding(run)
    if (ask := store.journal(run).state.asks.by_number.get(number)) is None:
        _refuse(run, message("Number {number} is not waiting for an answer.", number=number), json)
    command = answer_in(words, ask).model_copy(update={"from_terminal": True})
    if isinstance(ask, Approval) and not (command.allow or is_no(words)):
        _refuse(run, message("An approval is answered with yes or no."), json)
    asyncio.run(_deliver(store, command, json))
    follow = message("The errand has your answer. “handrail watch {run}” follows it.", run=run)
    show(json, {"type": "accepted", "run": run, "approval": number}, follow)


def stop(run: RunId, json: Json = False) -> None:
    def tell(event: Event) -> None:
        if isinstance(event, Finished):
            show(json, event.model_dump(mode="json"), narrate(event).strip())

    asyncio.run(_deliver(holding(run), Control(type="stop", run=run), json, until_end=tell))


def watch(run: RunId, json: Json = False) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_watch(holding(run), run, json))


async def _deliver(
    store: Store, command: Command, json: bool, until_end: Callable[[Event], None] | None = None
) -> None:
    try:
        link = await Workers(store.home, "terminal", until_end or (lambda event: None)).deliver(command)
    except CommandError as error:
        _refuse(command.run, error.args[0], json)
    if until_end:
        await link.reading


async def _watch(store: Store, run: str, json: bool) -> None:
    """The stored events are read once the live ones are being heard, so that none falls between the two."""
    heard: asyncio.Queue[Event | None] = asyncio.Queue()
    link = await Workers(store.home, "terminal", heard.put_nowait).follow(run)
    stored = store.events(run)
    for event in stored:
        show(json, event.model_dump(mode="json"), narrate(event))
    if link is None:
        return
    link.reading.add_done_callback(lambda _: heard.put_nowait(None))
    last = max((event.seq for event in stored), default=0)
    while live := await heard.get():
        # An ending that could not be stored has no number.
        if isinstance(live, STORED) and not 0 < live.seq <= last:
            show(json, live.model_dump(mode="json"), narrate(live))


def _refuse(run: str, reason: str, json: bool) -> NoReturn:
    show(json, {"type": "rejected", "run": run, "reason": reason}, "")
    fail(reason, 2)
