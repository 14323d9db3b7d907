"""A strict, scripted stand-in for the Messages API, from which the real SDK streams.

Its rules come from Anthropic's documentation and SDK. It was never compared with the live service.
"""

from tests.support.claude.replies import FAULTS, Refused, Reply, act, call, click, say
from tests.support.claude.server import KEY, Claude
from tests.support.claude.transcript import Asked

__all__ = ["FAULTS", "KEY", "Asked", "Claude", "Refused", "Reply", "act", "call", "click", "say"]
