"""Someone who answers as a test tells them to, and remembers what they were asked."""

import inspect
from collections.abc import Awaitable, Callable, Sequence

from browser.protocol.needs import Decision
from policies.deal import Deal

Reply = bool | Decision | Callable[[Deal], bool | Decision | Awaitable[bool | Decision]]


class ScriptedPerson:
    """Approvals use up `replies` and then get `otherwise`. A question with no `answers` left fails the test."""

    def __init__(self, *replies: Reply, otherwise: Reply = False, answers: Sequence[str] = ()) -> None:
        self.replies = list(replies)
        self.otherwise = otherwise
        self.answers = list(answers)
        self.deals: list[Deal] = []
        self.pictures: list[bytes | None] = []
        self.questions: list[tuple[str, tuple[str, ...]]] = []

    async def approve(self, deal: Deal, picture: bytes | None = None) -> Decision:
        self.deals.append(deal)
        self.pictures.append(picture)
        reply = self.replies.pop(0) if self.replies else self.otherwise
        given = reply(deal) if callable(reply) else reply
        decided = await given if inspect.isawaitable(given) else given
        return decided if isinstance(decided, Decision) else Decision(bool(decided))

    async def ask(self, text: str, choices: Sequence[str] = ()) -> str:
        self.questions.append((text, tuple(choices)))
        assert self.answers, f"nobody expected the question {text!r}"
        return self.answers.pop(0)

    async def ready(self) -> None:
        pass
