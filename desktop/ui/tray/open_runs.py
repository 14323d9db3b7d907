"""The errands that are under way or waiting for the person, as the tray shows them."""

from typing import Literal, NamedTuple

from browser.protocol.events import Event, Finished, Started, State
from desktop.store.store import Store

Mood = Literal["idle", "working", "needs_you", "paused"]
NEEDY = ("asking", "waiting")


class Entry(NamedTuple):
    task: str
    state: str
    """A live run's activity, or "waiting" once it is parked."""


class OpenRuns:
    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}

    def hear(self, event: Event) -> None:
        entry = self.entries.get(event.run)
        match event:
            case Started():
                self.entries[event.run] = Entry(event.task, "queued")
            case State() if entry:
                self.entries[event.run] = entry._replace(state=event.activity)
            case Finished(status="waiting") if entry:
                self.entries[event.run] = entry._replace(state="waiting")
            case Finished():
                self.entries.pop(event.run, None)

    def set_parked(self, parked: dict[str, str]) -> None:
        """The store has the last word on parked runs, which may have been deleted or answered in a terminal."""
        live = {run: entry for run, entry in self.entries.items() if entry.state != "waiting"}
        self.entries = {run: Entry(task, "waiting") for run, task in parked.items()} | live

    def runs(self, *states: str) -> list[str]:
        return [run for state in states for run, entry in self.entries.items() if entry.state == state]

    def mood(self, all_paused: bool) -> Mood:
        if self.runs(*NEEDY):
            return "needs_you"
        if self.runs("working", "queued", "taken_over"):
            return "working"
        return "paused" if all_paused or self.runs("paused") else "idle"


def parked_runs(store: Store) -> dict[str, str]:
    return {run.id: run.errand.task for run in store.runs(limit=30) if run.status == "waiting"}
