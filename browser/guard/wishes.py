"""What the person has said in a run."""

from browser.protocol.errand import Errand
from browser.protocol.events import Answered, Said
from browser.protocol.failures import Declined
from browser.protocol.needs import Decision, Journal


def own_words(errand: Errand, journal: Journal) -> list[str]:
    """The errand comes first."""
    later = (record.text for record in journal.read(Said, Answered) if isinstance(record, Said | Answered))
    return [errand.task, *filter(None, later), *errand.inputs.values()]


def declined(decision: Decision, words: str) -> Declined:
    wish = f" They want this changed: {decision.words}" if decision.words else ""
    return Declined(words + wish, decision.words)
