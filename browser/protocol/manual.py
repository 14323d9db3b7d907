"""A standing instruction that the person wrote."""

from policies.plain import Plain


class Manual(Plain):
    name: str
    description: str
    """One line on when it applies."""
    text: str
    title: str = ""
    routine: str = ""
    """The routine that Claude may run as one step, once it has opened this manual."""
