"""What the person has said in a run."""

from browser.protocol.errand import Errand
from browser.protocol.failures import Declined
from browser.protocol.needs import Decision, Journal


def own_words(errand: Errand, journal: Journal) -> list[str]:
    """The errand comes first."""
    typed = journal.state.asks.typed_words
    return ["", *typed] if errand.outsider else [errand.task, *typed, *errand.inputs.values()]


def declined(decision: Decision, words: str) -> Declined:
    """The wish itself reaches the model after the tool's result, as the person's own words."""
    return Declined(words + (" They want something changed." if decision.words else ""), decision.words)
