"""A rule, and the verdict of a list of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from policies.deal import Kind
from policies.messages import message

T = TypeVar("T")
Evidence = Literal["label", "form"]
"""What vouches for the writes that follow an input: its label as a whole, or, more strongly, how its form is built."""
FINAL_ADDRESS = message("Its address says that it cannot be taken back")
FINAL_LABEL = message("Its label says that it cannot be taken back")


@dataclass(frozen=True)
class Verdict:
    rule: str
    ask: bool
    reason: str
    evidence: Evidence | None = None
    kind: Kind | None = None
    """The sort of commit that the words or the address name, if they name one."""


@dataclass(frozen=True)
class Rule(Generic[T]):
    verdict: Verdict
    when: Callable[[T], object]


def asks(id: str, reason: str, when: Callable[[T], object]) -> Rule[T]:
    return Rule(Verdict(id, True, reason), when)


def passes(id: str, reason: str, when: Callable[[T], object], evidence: Evidence | None = None) -> Rule[T]:
    return Rule(Verdict(id, False, reason, evidence), when)


def first(rules: Iterable[Rule[T]], subject: T) -> Verdict:
    """The last rule of each list always applies."""
    return next(rule.verdict for rule in rules if rule.when(subject))
