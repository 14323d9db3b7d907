"""The pieces of a message, and the marks that say whose words they are."""

import base64
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from browser.sight.reading import View

Block = dict[str, Any]


@cache
def prompt(name: str) -> str:
    return (Path(__file__).with_name("prompts") / f"{name}.md").read_text(encoding="utf-8").strip()


def text(words: str) -> Block:
    return {"type": "text", "text": words.encode(errors="replace").decode()}


def tagged(tag: str, *lines: str) -> str:
    """Wraps words in a tag that they can neither close nor imitate. Nothing to say gives no tag."""
    body = "\n".join(filter(None, lines)).replace("<", "‹")
    return f"<{tag}>\n{body}\n</{tag}>" if body else ""


def sections(*parts: str) -> list[Block]:
    joined = "\n\n".join(filter(None, parts))
    return [text(joined)] if joined else []


def separate_blocks(*parts: str) -> list[Block]:
    """A block for each part. Claude distrusts the person's words when they share a block with a page's."""
    return [text(part) for part in parts if part]


def image(jpeg: bytes) -> Block:
    source = {"type": "base64", "media_type": "image/jpeg", "data": base64.b64encode(jpeg).decode()}
    return {"type": "image", "source": source}


def picture(view: View) -> list[Block]:
    """A screenshot, with the faint text on it beside it."""
    return [image(view.picture), *sections(tagged("page_content", *view.faint))]


def count_pictures(blocks: Iterable[Block]) -> int:
    return sum(
        count_pictures(block["content"]) if block["type"] == "tool_result" else block["type"] == "image"
        for block in blocks
    )
