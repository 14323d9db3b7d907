"""The two ways in which things go wrong. Both carry words that are safe to show, never a driver's own text."""


class ActionError(Exception):
    """One action was refused or did not work. The run goes on, and the message is for the model."""


class RunError(Exception):
    """The run cannot go on. The message is for the person: what happened, and what to do next."""
