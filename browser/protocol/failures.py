"""The ways in which things go wrong. Each carries words that are safe to show, never a driver's own text."""


class ActionError(Exception):
    """One action was refused or did not work. The run goes on, and the message is for the model."""


class RunError(Exception):
    """The run cannot go on. The message is for the person: what happened, and what to do next."""


class LimitError(RunError):
    """A cap on cost, steps or time was reached. The run ends as stopped, not failed."""


class Declined(ActionError):
    """The person said no. `words` is what they want changed."""

    def __init__(self, message: str, words: str | None = None) -> None:
        super().__init__(message)
        self.words = words
