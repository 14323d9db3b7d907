"""A booking form with its routine, and a way to run an errand through a real worker in this process."""

import asyncio
from collections.abc import Callable

from browser.protocol.errand import Errand
from browser.routines.routine import Input, Routine, Step, Target
from desktop.runs.commands import Answer, Command, Start
from desktop.store.routines import Routines
from desktop.store.store import Store, new_run_id
from tests.support.workers import Driven

FORM = """<style>input, button {position: fixed; left: 200px; width: 200px; height: 40px}</style>
<h1>Sea view room</h1><p>Total: €120.00</p><form method=post action=/orders>
<label>Full name <input name=guest required style="top: 200px"></label>
<button style="top: 300px">Pay now</button></form>"""
NAME_FIELD, PAY_BUTTON = (300, 220), (300, 320)


def room(start: str = "https://inn.example/", *more: Input) -> Routine:
    inputs = (Input(name="Full name", value="Ana Reis", required=True), *more)
    fills = (Step(do="fill", target=Target(role="textbox", label=each.name), input=each.name) for each in inputs)
    pay = Step(do="click", target=Target(role="button", label="Pay now"), commits=True)
    return Routine(
        name="Room", start=start, inputs=inputs, steps=(*fills, pay), confirmation="Your booking is confirmed"
    )


def saved(store: Store, routine: Routine) -> Routine:
    Routines(store).add(routine, ["shop.localhost"], replace=True)
    return routine


def guests(site) -> list[str]:
    return [request.form["guest"] for request in site.received("/orders", "POST")]


class Ran(list):
    """A run's events."""

    def of(self, kind: str) -> list:
        return [event for event in self if event.type == kind]

    @property
    def end(self):
        return self.of("finished")[-1]


async def run(store: Store, what: Errand | Command, answer: bool | Callable = True) -> Ran:
    """`answer` gives a boolean, text, both as a dict, or None to walk away. A plain boolean answers no question."""
    events, tasks = Ran(), []

    async def reply(ask) -> None:
        given = answer(ask) if callable(answer) else answer if ask.type == "approval" else None
        given = await given if asyncio.iscoroutine(given) else given
        if given is None:
            return driven.leave()
        words = given if isinstance(given, dict) else {"text" if isinstance(given, str) else "allow": given}
        return driven.send(Answer(run=ask.run, approval=ask.approval, **words))

    def hear(event) -> None:
        events.append(event)
        if event.type in ("approval", "question"):
            tasks.append(task := asyncio.create_task(reply(event)))
            task.add_done_callback(lambda done: done.exception() and driven.leave())

    driven = Driven(store, hear)
    driven.send(Start(run=what.sheet or new_run_id(), errand=what) if isinstance(what, Errand) else what)
    await driven.idle()
    await asyncio.gather(*tasks)
    return events
