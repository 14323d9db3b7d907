"""The API's rules. Each raises the 400 that breaking it would earn."""

import base64
import hashlib
import io
import json
import math
from typing import Any

from PIL import Image

from tests.support.claude.replies import UNBOUND, Block, invalid
from tests.support.claude.transcript import Asked, blocks_of, flattened, words_of

PARAMETERS = {
    "model", "max_tokens", "messages", "system", "tools", "tool_choice", "thinking", "output_config", "stream",
    "cache_control", "metadata", "stop_sequences", "service_tier",
}  # fmt: skip
TAB_MEMBERS = {"new_tab", "list_tabs", "switch_tab", "close_tab"}
SKIPPED = "Not executed: an earlier action in this turn failed."


def require(holds: object, message: str) -> None:
    if not holds:
        raise invalid(message)


def check(asked: Asked) -> None:
    _parameters(asked.body)
    _breakpoints(asked)
    _persons_words(asked)
    for block in asked.blocks:
        require(block["type"] != "text" or block["text"].strip(), "text content blocks must be non-empty")
        if block["type"] == "image":
            require(max(_size(block)) <= 2000, "image dimensions exceed 2000 pixels")
    calls: list[Block] = []
    for index, message in enumerate(asked.messages):
        blocks = blocks_of(message["content"])
        require(blocks, f"messages.{index}: content must not be empty")
        require(all(b["type"] != "browser_state" for b in blocks), "browser_state belongs inside a tool_result")
        _results(calls, blocks)
        calls = [block for block in blocks if block["type"] == "tool_use"]
        if message["role"] == "assistant":
            _thinking(asked.body, index, blocks)


def seal(body: dict[str, Any], upto: int, thought: str) -> str:
    """The signature of a thinking block in message `upto`: a digest of all that came before it."""
    earlier = [[message["role"], blocks_of(message["content"])] for message in body["messages"][:upto]]
    bound = [blocks_of(body.get("system")), body.get("tools", []), earlier, thought]
    return hashlib.sha256(json.dumps(_uncached(bound), sort_keys=True).encode()).hexdigest()


def input_tokens(asked: Asked) -> int:
    sizes = (_size(block) for block in asked.blocks if block["type"] == "image")
    pictures = sum(math.ceil(width / 28) * math.ceil(height / 28) for width, height in sizes)
    return len(asked.text) // 4 + pictures + (6600 if asked.role == "driver" else 0)


def _uncached(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _uncached(inner) for key, inner in value.items() if key != "cache_control"}
    return [_uncached(inner) for inner in value] if isinstance(value, list) else value


def _parameters(body: dict[str, Any]) -> None:
    require(not body.keys() - PARAMETERS, f"{sorted(body.keys() - PARAMETERS)}: not supported by this model")
    require(all(body.get(name) for name in ("model", "max_tokens", "messages")), "a required field is missing")
    require(body.get("thinking", {}).get("type", "adaptive") == "adaptive", "thinking.type: use adaptive")
    require(body.get("tool_choice", {}).get("type") not in ("any", "tool"), "tool_choice: forcing is not supported")
    require(body["messages"][0]["role"] == "user", "messages: the first must be the user's")
    require(body["messages"][-1]["role"] == "user", "This model does not support assistant message prefill.")
    names = [tool.get("name") or tool["type"] for tool in body.get("tools", [])]
    require(len(names) == len(set(names)), "tools: names must be unique")


def _breakpoints(asked: Asked) -> None:
    marked = [part for part in (asked.body, *asked.body.get("tools", []), *asked.blocks) if part.get("cache_control")]
    require(len(marked) <= 4, f"A maximum of 4 blocks with cache_control may be provided. Found {len(marked)}.")
    require(all(part.get("type") != "thinking" for part in marked), "a thinking block cannot have cache_control")


def _persons_words(asked: Asked) -> None:
    """The service takes such a request, but Claude is trained to distrust these words."""
    for block in (block for message in asked.messages for block in blocks_of(message["content"])):
        words = words_of(list(flattened([block])))
        if "<person>" in words:
            require(block["type"] != "tool_result", "the person's words are inside a tool result")
            require("<page_content>" not in words, "the person's words share a block with a page's")


def _size(block: Block) -> tuple[int, int]:
    try:
        picture = Image.open(io.BytesIO(base64.b64decode(block["source"]["data"], validate=True)))
    except (OSError, ValueError):
        raise invalid("Could not process image") from None
    require(picture.get_format_mimetype() == block["source"]["media_type"], "image does not match its media_type")
    return picture.size


def _thinking(body: dict[str, Any], index: int, blocks: list[Block]) -> None:
    # Every reply of the stand-in opens with thinking, so a message without it was edited.
    require(blocks[0]["type"] == "thinking" and "thinking" in blocks[0], f"messages.{index}: thinking was removed")
    require(blocks[0].get("signature") == seal(body, index, blocks[0]["thinking"]), f"messages.{index}: {UNBOUND}")


def _results(calls: list[Block], blocks: list[Block]) -> None:
    results = [block for block in blocks if block["type"] == "tool_result"]
    paired = [result["tool_use_id"] for result in results] == [use["id"] for use in calls]
    require(paired, "each tool_use needs one tool_result, in order, in the next message")
    require(blocks[: len(results)] == results, "tool_result blocks must come before any other content")
    failed = False
    for use, result in zip(calls, results, strict=True):
        require(use.get("toolset_name") == result.get("toolset_name"), "toolset_name must match the tool_use's")
        content = list(flattened(result.get("content")))
        require(content or not result.get("is_error"), "content cannot be empty if is_error is true")
        _state(use, result, content)
        if use.get("toolset_name"):
            skipped = result.get("is_error") and words_of(content) == SKIPPED
            require(skipped or not failed, f"after a failure, each browser call is answered with {SKIPPED!r}")
            failed = failed or bool(result.get("is_error"))


def _state(use: Block, result: Block, content: list[Block]) -> None:
    states = [block for block in content if block["type"] == "browser_state"]
    allowed = bool(use.get("toolset_name")) and not result.get("is_error")
    require(len(states) <= allowed, "at most one browser_state, and only on a browser result that is no error")
    if allowed and use["name"] in TAB_MEMBERS:
        require(states and content == states, f"the result of {use['name']} must be a browser_state alone")
    for state in states:
        tabs = state["tabs"]
        require(not tabs or sum(bool(tab.get("active")) for tab in tabs) == 1, "exactly one tab must be active")
        require(len({tab["tab_id"] for tab in tabs}) == len(tabs), "tab ids must be unique")
        require(state.get("state_changes") != [], "omit state_changes when there are none")
