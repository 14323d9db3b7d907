"""What the agent must still know in its next conversation."""

from collections import deque
from dataclasses import dataclass, field

from browser.protocol.events import Plan, Step
from browser.protocol.records import HandOff, Note, Preliminaries, Record
from policies.pruning import STEP_LINES


@dataclass
class AgentMemory:
    plan: Plan | None = None
    """The latest."""
    planned_sites: set[str] = field(default_factory=set)
    """Of every plan."""
    preliminaries: Preliminaries | None = None
    """The latest, until a step follows them."""
    handing_off: bool = False
    summary: str = ""
    """The latest hand-off's. It replaces the notes and the steps before it."""
    notes: list[str] = field(default_factory=list)
    recent_steps: deque[Step] = field(default_factory=lambda: deque(maxlen=STEP_LINES))

    def apply(self, record: Record) -> None:
        match record:
            case Plan():
                self.plan = record
                self.planned_sites.update(record.sites)
            case Preliminaries():
                self.preliminaries = record
            case Step():
                self.preliminaries = None
                self.recent_steps.append(record)
            case Note():
                self.notes.append(record.text)
            case HandOff():
                self.handing_off = record.stage != "resumed"
                if record.summary:
                    self.summary, self.notes = record.summary, []
                    self.recent_steps.clear()
