"""A connection to one plug. Whatever goes wrong with it is an `AgentError`."""

import asyncio
import hashlib
import json
import os
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, TypeVar

import httpx2
from mcp import Client, StdioServerParameters, stdio_client, types
from mcp.client.streamable_http import streamable_http_client

from browser.agent.http_client import route_to
from desktop.agents.outside import AgentError, bearer
from policies.messages import message

T = TypeVar("T")
PATIENCE, MOST_PAGES, MOST_TOOLS = 60, 200, 2000


class PlugLink:
    """`how` has a `url` and a `token`, or a `command`, a `folder` and an `env`. It connects when first used."""

    def __init__(self, name: str, how: Mapping[str, str]) -> None:
        self._name, self._how = name, how
        self._holding: asyncio.Task[None] | None = None
        self._client: asyncio.Future[Client]

    async def tools(self) -> dict[str, types.Tool]:
        """As it lists them now."""

        async def every_page(client: Client) -> dict[str, types.Tool]:
            found: dict[str, types.Tool] = {}
            cursor = None
            for _ in range(MOST_PAGES):
                page = await client.list_tools(cursor=cursor, cache_mode="bypass")
                found |= {tool.name: tool for tool in page.tools}
                if not (cursor := page.next_cursor) and len(found) <= MOST_TOOLS:
                    return found
            raise AgentError(message("“{name}” lists more tools than Handrail takes.", name=self._name))

        return await self._use(every_page)

    async def call(self, tool: str, arguments: dict[str, Any]) -> types.CallToolResult:
        """Through the session, since the client would send some calls a second time."""
        return await self._use(lambda client: client.session.call_tool(tool, arguments))

    async def close(self) -> None:
        holding, self._holding = self._holding, None
        if holding:
            holding.cancel()
            await asyncio.gather(holding, return_exceptions=True)

    async def _use(self, work: Callable[[Client], Awaitable[T]]) -> T:
        if self._holding is None or self._holding.done():
            self._client = asyncio.get_running_loop().create_future()
            self._holding = asyncio.create_task(self._hold(self._client))
        try:
            async with asyncio.timeout(PATIENCE):
                return await work(await self._client)
        except AgentError:
            raise
        except Exception as error:
            await self.close()
            if isinstance(error, TimeoutError):
                raise AgentError(message("“{name}” did not answer in time.", name=self._name)) from None
            raise AgentError(
                message("“{name}” could not be started or reached, or it broke off.", name=self._name)
            ) from None

    async def _hold(self, ready: asyncio.Future[Client]) -> None:
        """The SDK's connection must be opened and closed by one task."""
        how = self._how
        try:
            async with AsyncExitStack() as stack:
                if url := how.get("url"):
                    http = httpx2.AsyncClient(headers=bearer(how["token"]), timeout=PATIENCE * 2, **route_to(url))
                    transport = streamable_http_client(url, http_client=await stack.enter_async_context(http))
                else:
                    program, *words = json.loads(how["command"])
                    # The SDK passes on only harmless variables, such as PATH and HOME.
                    given = StdioServerParameters(
                        command=program, args=words, env=json.loads(how["env"]), cwd=how["folder"]
                    )
                    transport = stdio_client(given, stack.enter_context(Path(os.devnull).open("w")))  # noqa: SIM115
                ready.set_result(await stack.enter_async_context(Client(transport)))
                await asyncio.Event().wait()
        except Exception as error:
            if not ready.done():
                ready.set_exception(error)


def digest(tool: types.Tool) -> str:
    told = tool.model_dump(mode="json", include={"name", "title", "description", "input_schema", "annotations"})
    return hashlib.sha256(json.dumps(told, sort_keys=True).encode()).hexdigest()[:32]
