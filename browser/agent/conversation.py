"""One conversation with Claude. It only ever grows, because the API rejects edited history."""

from typing import Any

from anthropic.types.beta import BetaMessage

from browser.agent.blocks import Block, count_pictures, prompt, text
from browser.agent.claude import usage

CACHED = {"cache_control": {"type": "ephemeral"}}


class Conversation:
    def __init__(self, tools: list[Block], opening: list[Block]) -> None:
        self._tools = tools
        self._messages: list[dict[str, Any]] = []
        self.pictures = 0
        self.context_tokens = 0.0
        self.tell(opening)

    @property
    def fresh(self) -> bool:
        return len(self._messages) == 1

    def tell(self, blocks: list[Block]) -> None:
        """Adds to the turn that has not been sent yet."""
        if not self._messages or self._messages[-1]["role"] != "user":
            self._messages.append({"role": "user", "content": []})
        self._messages[-1]["content"] += blocks
        self.pictures += count_pictures(blocks)

    def hear(self, reply: BetaMessage) -> None:
        blocks = [block.to_dict(mode="json") for block in reply.content]
        # The API sends empty text blocks, and empty replies, that it will not take back.
        blocks = [block for block in blocks if block["type"] != "text" or str(block["text"]).strip()]
        self._messages.append({"role": "assistant", "content": blocks or [text("(nothing to add)")]})
        self.context_tokens = usage(reply).context

    def request(self) -> dict[str, Any]:
        """Marks the last two turns for the cache: a long batch would put the earlier one beyond its look-back."""
        messages = list(self._messages)
        for index in (-1, -3)[: len(messages) // 2 + 1]:
            *rest, last = messages[index]["content"]
            messages[index] = {"role": "user", "content": [*rest, last | CACHED]}
        return {
            "system": [text(prompt("driver")) | CACHED],
            "tools": self._tools,
            "messages": messages,
            "output_config": {"effort": "medium"},
        }
