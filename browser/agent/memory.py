"""The agent's own records: what it must still know in its next conversation."""

from typing import Literal

from browser.protocol.events import Plan, Said
from browser.protocol.needs import Journal
from browser.protocol.records import Record


class Note(Record):
    type: Literal["note"] = "note"
    text: str


class HandOff(Record):
    """One stage of handing the errand to a new conversation. "written" carries the model's summary."""

    type: Literal["hand_off"] = "hand_off"
    stage: Literal["asked", "written", "resumed"]
    summary: str = ""


class Preliminaries(Record):
    """What the planner wants settled with the person before the first step."""

    type: Literal["preliminaries"] = "preliminaries"
    booked_already: str = ""
    missing: str = ""


def standing_plan(journal: Journal) -> Plan | None:
    """The latest plan, unless the person has spoken since the planner heard them."""
    return next((plan for plan in journal.read(Plan, last=1) if not journal.read(Said, after=plan.heard)), None)


def is_to_commit(journal: Journal) -> bool:
    plan = standing_plan(journal)
    return plan is None or plan.commits


def latest_summary(journal: Journal) -> HandOff | None:
    return next((stage for stage in reversed(journal.read(HandOff)) if stage.summary), None)


def current_notes(journal: Journal) -> list[str]:
    """The notes that no summary has replaced."""
    summary = latest_summary(journal)
    return [note.text for note in journal.read(Note, after=summary.seq if summary else 0)]
