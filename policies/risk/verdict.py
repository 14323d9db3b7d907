"""The answer of a risk rule, with its reason."""

from policies.deal import Kind
from policies.plain import Plain


class Verdict(Plain):
    ask: bool
    kind: Kind | None = None
    """What sort of commit it is. Set whenever `ask` is."""
    reason: str
    recognised: bool = True
    """False when the rules let it pass without knowing what it does, so that a write which follows must ask."""

    @classmethod
    def commit(cls, kind: Kind, reason: str) -> "Verdict":
        return cls(ask=True, kind=kind, reason=reason)

    @classmethod
    def harmless(cls, reason: str) -> "Verdict":
        return cls(ask=False, reason=reason)

    @classmethod
    def unknown(cls, reason: str) -> "Verdict":
        return cls(ask=False, reason=reason, recognised=False)
