"""How a run stands, in a word or two."""

from typing import NamedTuple

from desktop.ui.kit import tr
from desktop.ui.kit.theme import Tone


class Standing(NamedTuple):
    words: str
    tone: Tone
    icon: str


def standing(state: str) -> Standing:
    """`state` is a live run's activity, or a stored run's status."""
    return {
        "queued": Standing(tr("Waiting its turn"), "muted", "clock"),
        "working": Standing(tr("Working"), "accent", "play"),
        "asking": Standing(tr("Needs your answer"), "warn", "question"),
        "paused": Standing(tr("Paused"), "muted", "pause"),
        "taken_over": Standing(tr("You are in control"), "accent", "pointer"),
        "running": Standing(tr("Running elsewhere"), "muted", "play"),
        "interrupted": Standing(tr("Interrupted"), "warn", "warning"),
        "waiting": Standing(tr("Waiting for you"), "warn", "question"),
        "done": Standing(tr("Done"), "good", "check"),
        "pending": Standing(tr("One thing left to do"), "warn", "clock"),
        "unconfirmed": Standing(tr("Not confirmed"), "warn", "info"),
        "failed": Standing(tr("Did not work"), "bad", "warning"),
        "stopped": Standing(tr("Stopped"), "muted", "stop"),
    }[state]
