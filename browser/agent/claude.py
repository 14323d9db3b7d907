"""Calls to Claude: streamed, paid for, held to the caps, and retried."""

import asyncio
import json
import logging
from collections.abc import Sequence
from typing import Any, Protocol, Self, TypeVar

import anthropic
import httpx2
from anthropic.types.beta import BetaMessage, BetaThinkingConfigParam
from pydantic import BaseModel, ValidationError

from browser.agent import faults
from browser.agent.blocks import Block
from browser.agent.environment import api_url, ignore_anthropic_variables
from browser.agent.faults import ConversationError, PassingError, RefusalError, TooLongError
from browser.agent.http_client import route_to
from browser.driver.proxies import proxy_trouble
from browser.protocol.events import Cost, Notice
from browser.protocol.failures import RunError
from browser.protocol.needs import Journal
from policies.budget import Tokens, price
from policies.messages import joined

log = logging.getLogger(__name__)
ROOM = (16_000, 32_000, 64_000)
"""`max_tokens`, and what it grows to after each reply that ran out of it."""
THINKING: BetaThinkingConfigParam = {"type": "adaptive"}
WAITS = (1, 2, 4, 8, 15, 30, 60)
LONGEST_WAIT = 120
Form = TypeVar("Form", bound=BaseModel)


class Caps(Protocol):
    def check(self) -> None:
        """Raises `LimitError` once a cap has been reached."""

    def check_steps(self) -> None:
        """The same, between the actions of a batch that has been paid for."""


def connect(key: str) -> anthropic.AsyncAnthropic:
    # With no key, the SDK would look for one in the environment and on disk.
    if not (key and key.isascii() and key.isprintable()):
        raise RunError(faults.BAD_KEY)
    ignore_anthropic_variables()
    return anthropic.AsyncAnthropic(
        api_key=key,
        base_url=api_url(),
        max_retries=0,
        timeout=httpx2.Timeout(180, connect=15),
        open_telemetry=False,
        http_client=anthropic.DefaultAsyncHttpxClient(follow_redirects=False, **route_to(api_url())),
    )


async def unreachable() -> str:
    return joined(faults.UNREACHABLE, await asyncio.to_thread(proxy_trouble, api_url()))


class Claude:
    def __init__(self, key: str, model: str, journal: Journal, caps: Caps) -> None:
        self._client, self._model, self._journal, self.caps = connect(key), model, journal, caps
        self._spent = journal.state.cost_usd

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._client.close()

    async def reply(self, request: dict[str, Any], model: str | None = None) -> BetaMessage:
        """A whole reply. One that was cut short is never returned, since half a tool call looks like a whole one."""
        waits, room = iter(WAITS), list(ROOM)
        while room:
            self.caps.check()
            try:
                message = await self._stream(request, model or self._model, room[0])
                if not (message and message.stop_reason == "max_tokens"):
                    return whole(message)
                del room[0]
            except PassingError as fault:
                if (wait := next(waits, None)) is None:
                    raise RunError(joined(str(fault), faults.GAVE_UP)) from fault
                pause = min(max(wait, fault.retry_after), LONGEST_WAIT)
                again = faults.TRYING_AGAIN(seconds=round(pause))
                self._journal.write(Notice(kind="retry", text=joined(str(fault), again)))
                await asyncio.sleep(pause)
        raise RunError(faults.ENDLESS)

    async def consult(self, system: str, content: Sequence[Block], model: str | None = None, **output: Any) -> str:
        """One question in a clean context, with no tools. Gives "" when Claude will not or cannot answer it."""
        request = {
            "system": system,
            "messages": [{"role": "user", "content": list(content)}],
            "output_config": {"effort": "low", **output},
        }
        try:
            return words(await self.reply(request, model))
        except (RefusalError, ConversationError):
            return ""

    async def fill_in(self, form: type[Form], system: str, content: Sequence[Block]) -> Form | None:
        schema = anthropic.transform_schema(form)
        answer = await self.consult(system, content, format={"type": "json_schema", "schema": schema})
        try:
            return form.model_validate_json(answer)
        except ValidationError:
            return None

    async def _stream(self, request: dict[str, Any], model: str, room: int) -> BetaMessage | None:
        message = stream = None
        try:
            # The request is plain JSON already. As `extra_body` it is spared the SDK's slow walk over every block.
            async with self._client.beta.messages.stream(
                model=model, max_tokens=room, thinking=THINKING, messages=[], extra_body=request
            ) as stream:
                async for _ in stream:
                    message = stream.current_message_snapshot
        except anthropic.APIStatusError as error:
            raise faults.meaning(error) from error
        except (anthropic.APIError, httpx2.HTTPError, json.JSONDecodeError) as error:
            log.warning("Anthropic answered %s", f"000 broken_off {stream and stream.request_id}", exc_info=error)
            raise PassingError(await unreachable()) from error
        finally:
            # A reply that was cut off or stopped is billed too.
            if message:
                self._pay(model, usage(message))
        if (stop := message and message.stop_reason) not in ("tool_use", "end_turn"):
            log.warning("Anthropic answered %s", f"200 {stop or 'cut_off'} {stream.request_id}")
        return message

    def _pay(self, model: str, used: Tokens) -> None:
        cost = price(model, used)
        self._spent += cost
        self._journal.write(Cost(cost_usd=round(self._spent, 6), call_usd=round(cost, 6), model=model))


def whole(message: BetaMessage | None) -> BetaMessage:
    stop = message.stop_reason if message else None
    if stop == "refusal":
        raise RefusalError
    if stop == "model_context_window_exceeded":
        raise TooLongError
    if message and (stop == "tool_use" or (stop == "end_turn" and all(b.type != "tool_use" for b in message.content))):
        return message
    raise PassingError(faults.CUT_OFF)


def usage(message: BetaMessage) -> Tokens:
    used = message.usage
    cached = used.cache_read_input_tokens or 0, used.cache_creation_input_tokens or 0
    return Tokens(used.input_tokens or 0, used.output_tokens or 0, *cached)


def words(message: BetaMessage) -> str:
    return "\n".join(block.text for block in message.content if block.type == "text").strip()
