"""The records that front ends are told about, and that `trace` prints."""

from typing import Literal

from browser.protocol.errand import Ending
from browser.protocol.records import Record
from policies.deal import Deal, Kind
from policies.plain import Worded

Activity = Literal["queued", "working", "asking", "paused", "taken_over"]


class Event(Record, Worded):
    """A `picture` is a name that `Journal.keep` gave."""


class Started(Event):
    """Also written each time a run is resumed."""

    type: Literal["started"] = "started"
    task: str
    uses_model: bool = True
    by_assistant: bool = False


class Step(Event):
    type: Literal["step"] = "step"
    n: int
    action: str
    summary: str
    reason: str = ""
    """What the model said that it was about to do."""
    failed: bool = False
    url: str = ""
    picture: str | None = None
    withheld: tuple[str, ...] = ()
    """A sample of the untrusted hidden text that was kept from the model. Never give it to one."""


class Update(Event):
    type: Literal["update"] = "update"
    text: str
    delivery: Literal["async"] = "async"


class Notice(Event):
    """Handrail's own word to the person. The kind "hidden_text" is an alarm, and marks the run."""

    type: Literal["warning"] = "warning"
    kind: str
    text: str
    picture: str | None = None


class Plan(Event):
    type: Literal["plan"] = "plan"
    steps: tuple[str, ...]
    sites: tuple[str, ...] = ()
    success: str = ""
    commits: bool = True
    """Whether the errand is to commit. Only a planner that has been shown no page says so."""
    heard: int = 0
    """The `seq` of the last `Said` that the planner knew of."""


class Approval(Event):
    type: Literal["approval"] = "approval"
    approval: int
    kind: Kind
    site: str
    summary: str
    amount: str | None
    maybe_sent: bool
    deal: Deal
    picture: str | None = None


class Question(Event):
    type: Literal["question"] = "question"
    approval: int
    text: str
    choices: tuple[str, ...] = ()


class Answered(Event):
    """Closes an approval or a question. It is "withdrawn" when the run no longer needs the answer."""

    type: Literal["answered"] = "answered"
    approval: int
    allow: bool | None = None
    text: str | None = None
    choice: int | None = None
    """The place, from 1, of the choice that was picked. `text` is then that choice, and not the person's words."""
    by: Literal["person", "withdrawn"] = "person"


class Granted(Event):
    """A yes given in advance answered for the person."""

    type: Literal["granted"] = "granted"
    deal: Deal
    reason: str


class Said(Event):
    """The person's own words, given after the errand began."""

    type: Literal["said"] = "said"
    text: str


class Cost(Event):
    type: Literal["cost"] = "cost"
    cost_usd: float
    """The run's total so far."""
    call_usd: float
    model: str


class Progress(Event):
    """How far a run with a known number of parts has come."""

    type: Literal["progress"] = "progress"
    done: int
    total: int
    text: str = ""


class Finished(Event, Ending):
    type: Literal["finished"] = "finished"
    cost_usd: float


class State(Event):
    """What a live run is doing. Not stored."""

    type: Literal["state"] = "state"
    activity: Activity


class Rejected(Event):
    """A command was malformed, wrongly addressed or late. Not stored."""

    type: Literal["rejected"] = "rejected"
    reason: str


STORED: tuple[type[Event], ...] = (
    Started, Step, Update, Notice, Plan, Approval, Question, Answered, Granted, Said, Cost, Progress, Finished,
)  # fmt: skip
