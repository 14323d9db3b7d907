"""Proves a key by the kind of request that errands make: their model, their prompt and the browser toolset."""

import anthropic

from browser.agent import faults
from browser.agent.blocks import text
from browser.agent.claude import THINKING, connect, unreachable
from browser.agent.conversation import Conversation
from browser.agent.toolset import declaration
from browser.protocol.failures import RunError


async def check_key(key: str, model: str) -> None:
    """It is a paid call, which shows missing credit too. Raises `RunError`."""
    request = Conversation([declaration()], [text("Say OK.")]).request()
    async with connect(key.strip()) as client:
        try:
            await client.beta.messages.create(
                model=model, max_tokens=16, thinking=THINKING, messages=[], extra_body=request, timeout=30
            )
        except anthropic.APIStatusError as error:
            raise RunError(str(faults.meaning(error))) from error
        except anthropic.APIError as error:
            raise RunError(await unreachable()) from error
