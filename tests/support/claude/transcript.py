"""One request to the stand-in, with ways to ask what the model was shown."""

import base64
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tests.support.claude.replies import Block


def blocks_of(content: str | list[Block] | None) -> list[Block]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def flattened(content: str | list[Block] | None) -> Iterator[Block]:
    for block in blocks_of(content):
        yield block
        if block.get("type") == "tool_result":
            yield from flattened(block.get("content"))


def words_of(blocks: list[Block]) -> str:
    shown = (b for b in blocks if b["type"] in ("text", "browser_state"))
    return "\n".join(b.get("text") or json.dumps(b, ensure_ascii=False) for b in shown)


def pictures_of(blocks: list[Block]) -> list[bytes]:
    return [base64.b64decode(block["source"]["data"]) for block in blocks if block["type"] == "image"]


@dataclass
class Asked:
    body: dict[str, Any]
    headers: dict[str, str]

    @property
    def messages(self) -> list[dict[str, Any]]:
        return self.body.get("messages", [])

    @property
    def blocks(self) -> list[Block]:
        """Every block of the system prompt and the messages, those inside results too."""
        contents = [self.body.get("system"), *(message["content"] for message in self.messages)]
        return [block for content in contents for block in flattened(content)]

    @property
    def schema(self) -> dict[str, Any] | None:
        return ((self.body.get("output_config") or {}).get("format") or {}).get("schema")

    @property
    def role(self) -> str:
        """One of "driver", "checker", "planner" and "reader", told apart by the tools and the answer's schema."""
        if any(tool.get("type", "").startswith("browser_toolset") for tool in self.body.get("tools", [])):
            return "driver"
        fields = (self.schema or {}).get("properties", {})
        return "checker" if "outcome" in fields else "planner" if {"steps", "sites"} & fields.keys() else "reader"

    @property
    def text(self) -> str:
        return words_of(self.blocks)

    @property
    def images(self) -> list[bytes]:
        return pictures_of(self.blocks)

    @property
    def results(self) -> list[Block]:
        """The tool results in the last message."""
        return [block for block in blocks_of(self.messages[-1]["content"]) if block["type"] == "tool_result"]

    @property
    def last_text(self) -> str:
        return words_of(list(flattened(self.messages[-1]["content"])))

    @property
    def last_images(self) -> list[bytes]:
        return pictures_of(list(flattened(self.messages[-1]["content"])))

    def ref(self, words: str) -> str:
        """The ref on the latest line that holds `words`."""
        for line in reversed(self.text.splitlines()):
            if words in line and (found := re.search(r"ref_\d+", line)):
                return found[0]
        raise AssertionError(f"no line has both {words!r} and a ref:\n{self.last_text}")
