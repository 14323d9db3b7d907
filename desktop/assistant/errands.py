"""Carries an assistant's calls to its runs. All that lasts is in the workers and the store, so this may die."""

import asyncio
import hashlib
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from browser.driver.installed import has_display
from browser.protocol.errand import ASSISTANT, Errand
from browser.protocol.events import Approval, Event, Finished, Question
from browser.protocol.orders import Order, Shown
from browser.routines.sharing import for_the_model
from desktop.assistant import tools
from desktop.routines.saving import errand_for
from desktop.runs.commands import CommandError, Drive, Resume, Start
from desktop.runs.seat import LEFT, NOT_MADE
from desktop.runs.socket_events import Driven
from desktop.runs.workers import Workers
from desktop.store.endings import ending_of
from desktop.store.routines import Routines
from desktop.store.store import Run, Store
from desktop.system.program import start_in_tray
from policies.fence import is_web, web_address

PATIENCE = 35
"""Clients cut a call off after 45 seconds or so."""
WORKING = "Handrail is still working. Call wait."
ASKING = "The person is being asked in Handrail's window, or on their phone. Tell them so, and call wait."
ANEW = "The browser had closed, so this call was not carried out. Earlier ones were: see <steps>. It is open again."


class Answer(NamedTuple):
    facts: dict[str, object]
    shown: Shown = Shown()


class Errands:
    """A call that cannot be carried out raises `CommandError` or `RunError`."""

    def __init__(self, store: Store, terminal_answers: bool) -> None:
        self._store, self._workers = store, Workers(store.home, "terminal", self._hear)
        self._marks = {"outsider": ASSISTANT, "terminal_answers": terminal_answers}
        self._heard: dict[str, asyncio.Queue[Event]] = defaultdict(asyncio.Queue)
        self._starting = asyncio.Lock()

    async def answer(self, call: object) -> Answer:
        match call:
            case tools.StartErrand(task=task, url=url, key=key, commits=commits):
                if not is_web(start := web_address(url)):
                    raise CommandError("The url must be a web address.")
                limits = self._store.settings().limits
                return await self._start(
                    key, Errand(task=task, kind="assistant", start=start, commits=commits, limits=limits)
                )
            case tools.RunRoutine(name=name, inputs=inputs, key=key):
                if (errand := errand_for(self._store, Routines(self._store).get(name), inputs)).attachments:
                    raise CommandError("Only the person can give a routine a file.")
                return await self._start(key, errand)
            case tools.Act(run=run, actions=actions, key=key):
                return await self._order(run, Order(actions=tuple(actions), key=key))
            case tools.FinishErrand(run=run):
                return await self._order(run, Order(report=call.model_dump(exclude={"run"})))
            case tools.Wait(run=run):
                return await self._order(run, Order(), patient=True)
        routines = Routines(self._store).all().routines
        listed = [
            {
                "name": each.name,
                "inputs": [{"name": i.name, "kind": i.kind, "saved": for_the_model(i)} for i in each.inputs],
            }
            for each in routines
        ]
        return Answer({"routines": listed})

    async def _start(self, key: str, errand: Errand) -> Answer:
        run, errand = (
            hashlib.sha256(f"assistant {key}".encode()).hexdigest()[:10],
            errand.model_copy(update=self._marks),
        )
        async with self._starting:
            if (stored := self._store.run(run)) is None:
                await self._workers.deliver(Start(run=run, errand=errand))
            elif any(getattr(stored.errand, name) != getattr(errand, name) for name in ("task", "start", "inputs")):
                raise CommandError(f"That key has started another errand, the run {run}. Use a new one.")
        return await self._order(run, Order())

    async def _order(self, run: str, order: Order, patient: bool = False) -> Answer:
        """Unless `patient`, it answers as soon as the person is asked."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                return await self._until_answered(run, order, patient)
        return self._waiting(run)

    async def _until_answered(self, run: str, order: Order, patient: bool) -> Answer:
        heard, note = self._heard[run], ""
        while not heard.empty():
            # It came after its call had given up, so the client has not seen it.
            if isinstance(missed := heard.get_nowait(), Driven) and missed.shown:
                return self._driven(missed.model_copy(update={"made": order == Order()}), "")
        while True:
            stored = self._own(run)
            if stored.status != "running" and self._store.journal(run).state.asks.open and stored.status == "waiting":
                if not patient:
                    return self._waiting(run)
                await asyncio.sleep(1)
                continue
            if self._was_cut_off(stored):
                await self._workers.deliver(Resume(run=run))
                order, note = Order(), ANEW
            elif stored.status != "running":
                return self._ended(stored)
            if (link := await self._workers.follow(run)) and await link.ask(
                Drive(run=run, order=order, patient=patient)
            ):
                while not isinstance(event := await heard.get(), Driven | Finished):
                    pass
                if isinstance(event, Driven):
                    return self._driven(event, note)
            order = Order()
            await asyncio.sleep(0.05)

    def _own(self, run: str) -> Run:
        if (stored := self._store.run(run)) is None or stored.errand.outsider != ASSISTANT:
            raise CommandError("There is no such run of yours.")
        return stored

    def _was_cut_off(self, stored: Run) -> bool:
        """One that the person stopped stays stopped."""
        ended_by_itself = stored.status in ("interrupted", "waiting") or stored.summary.startswith(LEFT)
        return stored.errand.kind == "assistant" and stored.status != "running" and ended_by_itself

    def _driven(self, event: Driven, note: str) -> Answer:
        if event.shown is None:
            return self._waiting(event.run, made=event.made)
        texts = tuple(filter(None, (note, "" if event.made else NOT_MADE, *event.shown.texts)))
        return Answer({"run": event.run, "status": "ready"}, event.shown.model_copy(update={"texts": texts}))

    def _waiting(self, run: str, made: bool = True) -> Answer:
        words = ASKING if self._store.journal(run).state.asks.open else WORKING
        busy = "" if made else "That call was not carried out, since the last one is not finished."
        return Answer({"run": run, "status": "waiting"}, Shown(texts=(f"{busy} {words}".strip(),)))

    def _ended(self, stored: Run) -> Answer:
        facts: dict[str, object] = {
            "run": stored.id,
            "status": stored.status,
            "summary": stored.summary,
            "receipt": None,
        }
        if ending := ending_of(self._store, stored.id):
            told = {"site", "what", "business", "when", "amount", "reference", "evidence", "to_do", "deadline"}
            facts |= {
                "receipt": ending.receipt and ending.receipt.model_dump(include=told),
                "files": list(ending.files),
            }
        return Answer(facts)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Driven | Finished):
            self._heard[event.run].put_nowait(event)
        # A window that is open already makes this one leave at once.
        if isinstance(event, Approval | Question) and has_display():
            start_in_tray(self._store.home)
