"""One of Handrail's own questions on whether to go on, and what a reply to it means."""

from typing import Literal

from browser.protocol.failures import LimitError
from browser.protocol.records import Record
from policies.plain import Worded
from policies.replies import is_no, is_yes, place_among


class Crossroads(Record, Worded):
    """Written before the question, so that an answer that comes after the run was parked is read in the same way."""

    type: Literal["crossroads"] = "crossroads"
    text: str
    onward: tuple[str, ...]
    """The choices that go on."""
    stop: str = ""
    """The choice that does not. Without one the question is open, and the person's own words go on too."""
    farewell: str
    """The ending's summary, if the run stops here."""

    def way(self, reply: str) -> str | None:
        """The choice that the reply means, or None if that is not clear. Raises `LimitError` if it means stop."""
        if place := place_among(reply, self.onward):
            return self.onward[place - 1]
        if is_no(reply) or (self.stop and place_among(reply, [self.stop])):
            raise LimitError(self.farewell)
        if not self.stop:
            return reply
        return self.onward[0] if len(self.onward) == 1 and is_yes(reply) else None
