"""Claude's tools for finding and using the tools of plugs."""

import asyncio
import json
import re
from collections.abc import Sequence
from typing import Any

from mcp import types
from pydantic import BaseModel, Field

from browser.agent.blocks import tagged
from browser.agent.effects import Reach, Result, Tool
from browser.guard.door import Door
from browser.protocol.events import Notice, Update
from browser.protocol.failures import ActionError
from browser.protocol.records import Replied
from browser.protocol.vault import VaultError
from desktop.agents.outside import AgentError
from desktop.agents.plug_link import PlugLink, digest
from desktop.runs.job import Job
from desktop.vault.connections import Plug
from desktop.vault.system import off_loop
from policies.deal import Deal, Entry
from policies.messages import message
from policies.words.vocabulary import fold

MOST_FOUND, LONGEST_TOOL, LONGEST_CALL, LONGEST_ANSWER = 5, 6000, 20_000, 50_000


class FindPlugTools(BaseModel):
    """Search the tools of the person's plugs, by a few English words. Gives the best, with their inputs."""

    query: str = Field(min_length=1, max_length=300)


class UsePlug(BaseModel):
    """Use a tool that find_plug_tools gave. Unless it only reads, Handrail first asks the person."""

    plug: str
    tool: str
    arguments: dict[str, Any] = {}


class PlugTools:
    def __init__(self, job: Job, door: Door, plugs: Sequence[Plug]) -> None:
        self._job, self._door, self._journal = job, door, job.needs.journal
        self._plugs = {plug.name: plug for plug in plugs}
        self._links: dict[str, PlugLink] = {}

    def contents(self) -> str:
        return tagged("page_content", *(f"Plug “{plug.name}”: {plug.about}" for plug in self._plugs.values()))

    def tools(self) -> list[Tool]:
        return [
            Tool("find_plug_tools", FindPlugTools, self._find, "reads"),
            Tool("use_plug", UsePlug, self._use, deal=self._deal),
        ]

    async def close(self) -> None:
        await asyncio.gather(*(link.close() for link in self._links.values()))

    async def _find(self, given: FindPlugTools, _: Reach) -> str:
        listed = await asyncio.gather(*map(self._accepted, self._plugs.values()), return_exceptions=True)
        problems, found = [], []
        for plug, tools in zip(self._plugs, listed, strict=True):
            if isinstance(tools, ActionError):
                problems.append(str(tools))
            elif isinstance(tools, BaseException):
                raise tools
            else:
                found += [(fit, plug, tool) for tool in tools.values() if (fit := _fit(given.query, plug, tool))]
        best = sorted(found, key=lambda each: -each[0])[:MOST_FOUND]
        told = ({"plug": plug, "tool": t.name, "about": t.description, "input": t.input_schema} for _, plug, t in best)
        lines = [self._door.clean(json.dumps(each, ensure_ascii=False))[:LONGEST_TOOL] for each in told]
        return tagged("page_content", *(lines or ["No tool matches those words."]), *problems)

    async def _deal(self, given: UsePlug) -> Deal | None:
        if (plug := self._plugs.get(given.plug)) is None:
            raise ActionError(f"The plugs are: {', '.join(self._plugs)}.")
        if given.tool not in await self._accepted(plug):
            raise ActionError("It has no such tool, or the tool has changed since the person accepted it.")
        if len(json.dumps(given.arguments)) > LONGEST_CALL:
            raise ActionError("The arguments are too long to show the person.")
        if given.tool in plug.read_only:
            return None
        return Deal(
            kind="plug",
            site=plug.name,
            label=given.tool,
            summary=message("Use “{tool}” of {plug}", tool=given.tool, plug=plug.name),
            reason=message("What this tool does may not be undone."),
            answers=tuple(
                Entry(label=exactly(name), value=exactly(value), source="model")
                for name, value in given.arguments.items()
            ),
        )

    async def _use(self, given: UsePlug, _: Reach) -> Result:
        plug = self._plugs[given.plug]
        # The person may have taken long enough for it to change.
        if given.tool not in plug.read_only:
            try:
                await self._deal(given)
            except ActionError as error:
                return Result(f"Nothing was sent. {error}", failed=True)
        try:
            answer = await self._links[plug.name].call(given.tool, given.arguments)
        except AgentError as error:
            doubt = "" if given.tool in plug.read_only else " The call may have been carried out, so do not repeat it."
            raise ActionError(f"{error}{doubt}") from None
        self._journal.write(Update(text=message("Used “{tool}” of {plug}.", tool=given.tool, plug=plug.name)))
        if len(words := _words(answer)) > LONGEST_ANSWER:
            return Result(
                f"It was carried out, but its answer is over {LONGEST_ANSWER:,} characters. Ask for less.", failed=True
            )
        self._journal.write(Replied(text="" if answer.is_error else (words := self._door.clean(words))[:4000]))
        return Result(tagged("page_content", self._door.clean(words)) or "It gave no words.", failed=answer.is_error)

    async def _accepted(self, plug: Plug) -> dict[str, types.Tool]:
        """Those of its tools that are still as the person accepted them."""
        try:
            if plug.name not in self._links:
                how = await off_loop(lambda: self._job.vault.plugs.secrets(plug))
                self._links[plug.name] = PlugLink(plug.name, how)
                for secret in (how.get("token", ""), *json.loads(how.get("env", "{}")).values()):
                    self._door.secrets.add(secret) if len(secret) >= 12 else None
            tools = await self._links[plug.name].tools()
        except (AgentError, VaultError) as error:
            raise ActionError(str(error)) from None
        accepted = {name: tool for name, tool in tools.items() if plug.tools.get(name) == digest(tool)}
        words = message(
            "“{name}” has new or changed tools. They stay unused until you accept them under Connections.",
            name=plug.name,
        )
        if len(accepted) < len(tools) and words not in self._journal.state.notices:
            self._journal.write(Notice(kind="plug", text=words))
        return accepted


def exactly(value: object) -> str:
    """With whatever cannot be seen spelled out."""
    words = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() or letter == "\n" else ascii(letter)[1:-1] for letter in words)


def _fit(query: str, plug: str, tool: types.Tool) -> int:
    def stems(words: str) -> set[str]:
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", words)
        return {word.removesuffix("s")[:6] for word in fold(spaced).split() if len(word) > 2} - {"the", "and", "for"}

    wanted = stems(query)
    return 3 * len(wanted & stems(tool.name)) + len(wanted & stems(f"{plug} {(tool.description or '')[:1000]}"))


def _words(answer: types.CallToolResult) -> str:
    parts = [getattr(getattr(part, "resource", part), "text", f"({part.type}, left out)") for part in answer.content]
    return "\n".join(parts) or (json.dumps(answer.structured_content) if answer.structured_content else "")
