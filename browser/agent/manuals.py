"""The person's manuals: named in every conversation, and read only when they are opened."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from pydantic import BaseModel, Field

from browser.agent.blocks import tagged
from browser.agent.effects import Reach, Result, Tool
from browser.protocol.events import Update
from browser.protocol.failures import ActionError
from browser.protocol.manual import Manual
from browser.protocol.needs import Journal
from policies.messages import message


class OpenManual(BaseModel):
    """Read one of the person's manuals. Open each whose description fits the errand before you act, and follow it."""

    name: str = Field(min_length=1, max_length=200)


class RunRoutine(BaseModel):
    """Run the routine that a manual names, from its own first page to its end, and get only its result. It asks the
    person before anything is sent. Inputs that you leave out keep their saved values."""

    manual: str = Field(min_length=1, max_length=200)
    inputs: dict[str, str] = {}


class Routines(Protocol):
    """What they give may quote a page."""

    def describe(self, name: str) -> str: ...

    async def run(self, name: str, inputs: Mapping[str, str]) -> str: ...


def contents(manuals: Sequence[Manual]) -> str:
    lines = [f"{manual.name}: {manual.description}" for manual in manuals]
    return tagged("handrail", "The person's manuals, for open_manual:", *lines) if lines else ""


def manual_tools(manuals: Sequence[Manual], routines: Routines, journal: Journal) -> list[Tool]:
    def named(name: str) -> Manual:
        for manual in manuals:
            if name.strip().casefold() in (manual.name, manual.title.casefold()):
                return manual
        raise ActionError(f"There is no such manual. There are: {', '.join(each.name for each in manuals) or 'none'}.")

    async def open_manual(given: OpenManual, _: Reach) -> Result:
        manual = named(given.name)
        journal.write(Update(text=message("Following your manual “{name}”.", name=manual.title or manual.name)))
        routine = tagged("page_content", routines.describe(manual.routine)) if manual.routine else ""
        return Result(f"The manual follows these results.\n{routine}".strip(), manual.text or manual.description)

    async def run_routine(given: RunRoutine, _: Reach) -> str:
        if not (routine := named(given.manual).routine):
            raise ActionError("That manual names no routine.")
        return tagged("page_content", await routines.run(routine, given.inputs))

    tools = [Tool("open_manual", OpenManual, open_manual, "reads")]
    if any(manual.routine for manual in manuals):
        tools.append(Tool("run_routine", RunRoutine, run_routine, "acts"))
    return tools
