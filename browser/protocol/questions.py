"""Asks the person whether to go on, and stops the run if they say not to, even late."""

from browser.protocol.crossroads import Crossroads
from browser.protocol.events import Question
from browser.protocol.failures import LimitError
from browser.protocol.needs import Journal, Needs
from browser.protocol.records import after
from policies.replies import is_no

TRIES = 3


async def ask_way(needs: Needs, crossroads: Crossroads) -> str:
    """The choice with which to go on. An unclear reply is asked again, and in the end stops as a no does."""
    needs.journal.write(crossroads)
    choices = (*crossroads.onward, *filter(None, [crossroads.stop]))
    for _ in range(TRIES):
        if way := crossroads.way(await needs.person.ask(crossroads.text, choices)):
            return way
    raise LimitError(crossroads.farewell)


def heed_late_answer(journal: Journal) -> None:
    """Raises `LimitError` if the last thing asked was whether to go on, and the person has since said not to."""
    state = journal.state
    ask, crossroads = state.asks.last, state.asks.crossroads
    if not (crossroads and isinstance(ask, Question) and ask.text == crossroads.text):
        return
    if min(ask.seq, crossroads.seq) < state.ended_at:
        return
    said = [said.text for said in after(state.asks.said, ask.seq)[-1:] if is_no(said.text)]
    if any(crossroads.way(reply) is None for reply in (*state.replies_to(crossroads.text)[-1:], *said)):
        raise LimitError(crossroads.farewell)
