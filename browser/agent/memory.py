"""The agent's own records: what it must still know in its next conversation."""

from typing import Literal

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


def latest_summary(journal: Journal) -> HandOff | None:
    return next((stage for stage in reversed(journal.read(HandOff)) if stage.summary), None)


def current_notes(journal: Journal) -> list[str]:
    """The notes that no summary has replaced."""
    summary = latest_summary(journal)
    return [note.text for note in journal.read(Note, after=summary.seq if summary else 0)]
