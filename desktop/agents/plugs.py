"""Adding a plug: seeing its tools, and accepting them. Every call blocks."""

import asyncio
import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from desktop.agents.outside import AgentError, checked_address, checked_name, one_line
from desktop.agents.plug_link import PlugLink, digest
from desktop.vault.connections import Plug
from desktop.vault.vault import KeyringVault
from policies.messages import message


class Offered(NamedTuple):
    name: str
    about: str
    digest: str
    claims_to_read: bool


class Offer(NamedTuple):
    """A plug as it is now, before the person has accepted it."""

    name: str
    how: Mapping[str, str]
    tools: list[Offered]

    def accept(self, vault: KeyringVault, read_only: Collection[str], about: str = "") -> Plug:
        if unknown := sorted({*read_only} - {tool.name for tool in self.tools}):
            raise AgentError(message("It has no tool called “{name}”.", name=unknown[0]))
        about = one_line(about or ", ".join(tool.name for tool in self.tools))
        tools = {tool.name: tool.digest for tool in self.tools}
        vault.plugs.save(plug := Plug(name=self.name, about=about, tools=tools, read_only=tuple(read_only)), **self.how)
        return plug


def by_command(command: Sequence[str], env: Mapping[str, str], folder: Path) -> dict[str, str]:
    if not command:
        raise AgentError(message("Give its command or its address."))
    return {"command": json.dumps([*command]), "env": json.dumps({**env}), "folder": str(folder)}


def by_address(url: str, token: str) -> dict[str, str]:
    return {"url": checked_address(url), "token": token.strip()}


def look_at(name: str, how: Mapping[str, str]) -> Offer:
    async def tools() -> list[Offered]:
        try:
            return [
                Offered(
                    called,
                    one_line(tool.description or "", 400),
                    digest(tool),
                    bool(tool.annotations and tool.annotations.read_only_hint),
                )
                for called, tool in (await link.tools()).items()
            ]
        finally:
            await link.close()

    link = PlugLink(name := checked_name(name), how)
    return Offer(name, how, asyncio.run(tools()))


def still_read_only(plug: Plug, offer: Offer) -> list[str]:
    """A tool that has changed is judged afresh."""
    return [tool.name for tool in offer.tools if tool.name in plug.read_only and plug.tools[tool.name] == tool.digest]
