"""What a test can script the stand-in to answer."""

import threading
from dataclasses import dataclass, field
from typing import Any, Literal

Block = dict[str, Any]


def say(text: str) -> Block:
    return {"type": "text", "text": text}


def call(tool: str, /, **input: object) -> Block:
    """A call to one of Handrail's own tools."""
    return {"type": "tool_use", "name": tool, "input": input}


def act(member: str, /, **input: object) -> Block:
    """A call to the browser toolset. A `target` may be given as (x, y) or as a ref."""
    match input.get("target"):
        case (x, y):
            input["target"] = {"type": "coordinate", "x": x, "y": y}
        case str(ref):
            input["target"] = {"type": "ref", "ref": ref}
    return {**call(member, **input), "toolset_name": "browser"}


def click(target: tuple[int, int] | str) -> Block:
    return act("left_click", target=target)


@dataclass
class Reply:
    """A reply with more said about it than its blocks."""

    blocks: list[Block] = field(default_factory=list)
    stop: str | None = None
    """By default "tool_use" or "end_turn", as the blocks suggest."""
    usage: dict[str, int] = field(default_factory=dict)
    breaks: Literal["quietly", "overloaded", "connection"] | None = None
    """How the stream ends in the last block, before any stop reason."""
    hold: threading.Event | None = None
    """The stream opens, and then stalls until this is set."""
    tokens: int = 0
    """What it needs. With a smaller `max_tokens` it is cut short, and is the answer to the next request too."""


@dataclass
class Refused(Exception):
    """An HTTP error. A status of 0 drops the connection with no answer."""

    status: int
    type: str = "api_error"
    message: str = "Something went wrong."
    headers: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] | None = None


def invalid(message: str) -> Refused:
    return Refused(400, "invalid_request_error", message)


UNBOUND = "Invalid `signature` in `thinking` block: the block is bound to a different conversation."
_TYPING = [act("type", text="half of this must never be typed")]
FAULTS: dict[str, Reply | Refused] = {
    "bad_key": Refused(401, "authentication_error", "invalid x-api-key"),
    "expired_key": Refused(401, "authentication_error", "This API key has expired."),
    "no_workspace": invalid(
        "This API key is not scoped to a workspace, so the anthropic-workspace-id header is required."
    ),
    "forbidden": Refused(403, "permission_error", "This key may not use that resource."),
    "unknown_model": Refused(404, "not_found_error", "model: not found"),
    "billing": Refused(402, "billing_error", "There is a problem with your payment details."),
    "low_credit": invalid("Your credit balance is too low to access the Anthropic API."),
    "own_spend_limit": invalid("You have reached your specified API usage limits."),
    "enforced_spend_limit": Refused(
        429,
        "rate_limit_error",
        "Your organization has reached its monthly spend limit.",
        details={"error_code": "enforced_spend_limit_reached"},
    ),
    "rate_limit": Refused(
        429, "rate_limit_error", "Too many requests. See billing for a higher usage limit.", {"retry-after": "0"}
    ),
    "long_rate_limit": Refused(429, "rate_limit_error", "Too many requests.", {"retry-after": "3600"}),
    "server_error": Refused(500),
    "overloaded": Refused(529, "overloaded_error", "Overloaded"),
    "no_answer": Refused(0),
    "redirect": Refused(307, headers={"location": "/elsewhere"}),
    "too_large": Refused(413, "request_too_large", "Request exceeds the maximum allowed number of bytes."),
    "prompt_too_long": invalid("prompt is too long: 1000412 tokens > 1000000 maximum"),
    "unbound_thinking": invalid(UNBOUND),
    "cut_off": Reply(_TYPING, breaks="quietly"),
    "overloaded_mid_stream": Reply(_TYPING, breaks="overloaded"),
    "dropped_mid_stream": Reply(_TYPING, breaks="connection"),
    "context_window": Reply(_TYPING, stop="model_context_window_exceeded"),
    "refusal": Reply(stop="refusal"),
}
