"""What model calls cost, and when a run has used enough."""

from typing import NamedTuple

from pydantic import Field

from policies.messages import message
from policies.plain import Plain

DEFAULT_MODEL = "claude-sonnet-5-5"
CHEAP_MODEL = "claude-haiku-5-5"
UNATTENDED_CAP_USD = 20.0
"""The most that errands which start by themselves may cost in a month, unless the person says otherwise."""


class Tokens(NamedTuple):
    input: float = 0
    output: float = 0
    cache_read: float = 0
    cache_write: float = 0

    @property
    def context(self) -> float:
        return self.input + self.cache_read + self.cache_write


USD_PER_MILLION = {
    DEFAULT_MODEL: Tokens(2, 10, 0.10, 2.50),
    "claude-opus-5-5": Tokens(4, 20, 0.20, 5),
    CHEAP_MODEL: Tokens(0.10, 0.50, 0.01, 0.125),
}
DEAREST = Tokens(10, 50, 1, 12.50)
"""Of all Anthropic's models."""


def price(model: str, used: Tokens) -> float:
    """An unknown model is charged at the dearest price, so that a cap still holds."""
    surcharge = 5 if model == CHEAP_MODEL and used.context > 100_000 else 1
    rates = USD_PER_MILLION.get(model, DEAREST)
    return surcharge * sum(count * rate for count, rate in zip(used, rates, strict=True)) / 1e6


class Limits(Plain):
    cost_usd: float = Field(default=2.0, gt=0, allow_inf_nan=False)
    steps: int = Field(default=200, gt=0)
    minutes: float = Field(default=60, gt=0, allow_inf_nan=False)
    """Working time. Waiting for the person does not count."""


def reached(limits: Limits, cost_usd: float, steps: int, seconds: float) -> str | None:
    """The limit that has been reached, in words, or None."""
    if cost_usd >= limits.cost_usd:
        return message("its spending limit of ${usd}", usd=f"{limits.cost_usd:.2f}")
    if steps >= limits.steps:
        return message("its limit of {steps} steps", steps=limits.steps)
    if seconds >= limits.minutes * 60:
        return message("its time limit of {minutes} minutes", minutes=f"{limits.minutes:g}")
    return None
