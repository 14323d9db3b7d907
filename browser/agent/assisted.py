"""One errand with the person's own assistant in Claude's place. Its actions take the same way as Claude's."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from anthropic.types.beta import BetaToolUseBlock

from browser.agent.batch import Batches
from browser.agent.blocks import Block, sections, separate_blocks, tagged
from browser.agent.briefing import Briefing
from browser.agent.checker import Report, conclude, observe
from browser.agent.claude import Caps
from browser.agent.context import present
from browser.agent.effects import Effects, Tool
from browser.agent.supervision import Supervisor
from browser.agent.tools import own_tools
from browser.agent.toolset import BrowserToolset, Files
from browser.guard.door import Door
from browser.protocol.errand import Ending
from browser.protocol.needs import Needs
from browser.protocol.orders import Shown

MOST_PICTURES, MOST_LETTERS = 2, 100_000
"""Clients refuse an answer of more than a megabyte."""
UNSAID = dict.fromkeys(Report.model_fields, "") | {"booking": "unknown", "payment": "unknown"}


class Assisted:
    def __init__(self, door: Door, needs: Needs, briefing: Briefing, caps: Caps, tools: Sequence[Tool]) -> None:
        self._door, self._needs, self._briefing, self._caps = door, needs, briefing, caps
        tools = [*own_tools(needs.journal), *tools]
        self._own = {tool.name for tool in tools}
        toolset = BrowserToolset(door, Files((), needs.journal.downloads))
        self._batches = Batches(door, toolset, tools, Effects(door, needs), caps)
        self._supervisor = Supervisor(door, needs, self)
        self._more: list[Block] = []
        self._ids, self._heard = itertools.count(1), 0

    async def opening(self) -> Shown:
        briefing, door = self._briefing, self._door
        known = briefing.today(), briefing.details(), tagged("handrail", await door.saved()), briefing.receipts()
        actions = tagged("handrail", f"Actions beside the browser's: {', '.join(sorted(self._own))}.")
        blocks = sections(*known, actions, door.secrets.blank(briefing.progress()))
        return self._shown([*blocks, *await present(door, shown=False)])

    async def act(self, actions: Sequence[Mapping[str, Any]]) -> Shown:
        self._caps.check()
        await self._needs.person.ready()
        if self._supervisor.handed_back:
            await self._supervisor.before_turn(None)
            self.remark("The person has used the browser since your last look, so none of those actions was made.")
            return self._shown([])
        batch = await self._batches.run([*map(self._call, actions)], "")
        await self._supervisor.before_turn(batch)
        return self._shown([*batch.retold(), *await present(self._door, shown=True)])

    async def finish(self, report: Mapping[str, str]) -> Ending:
        await self._needs.person.ready()
        await self._door.calm()
        found = Report.model_validate(UNSAID | {name: self._door.clean(words) for name, words in report.items()})
        return await conclude(found, await observe(self._door, self._needs.journal), self._door, self._briefing, "")

    def remark(self, words: str) -> None:
        self._more += sections(tagged("handrail", words))

    async def look_again(self) -> None:
        self._more += await present(self._door, shown=False)

    def _call(self, action: Mapping[str, Any]) -> BetaToolUseBlock:
        name, given = str(action.get("action")), {key: value for key, value in action.items() if key != "action"}
        toolset = None if name in self._own else "browser"
        return BetaToolUseBlock(
            type="tool_use", id=f"call_{next(self._ids)}", name=name, input=given, toolset_name=toolset
        )

    def _shown(self, blocks: list[Block]) -> Shown:
        since, self._heard = self._heard, self._needs.journal.state.asks.heard_at
        news = separate_blocks(tagged("page_content", *self._door.news()), *self._briefing.said_since(since))
        blocks, self._more = [*blocks, *self._more, *news], []
        texts = [block["text"] for block in blocks if block["type"] == "text"]
        while sum(map(len, texts)) > MOST_LETTERS and len(texts) > 1:
            texts[texts.index(max(texts, key=len))] = "(Left out, since the answer was too long. Ask for it by itself.)"
        pictures = [block["source"]["data"] for block in blocks if block["type"] == "image"]
        return Shown(texts=tuple(texts), pictures=tuple(pictures[-MOST_PICTURES:]))
