"""Runs the tool calls of one reply, in order, and answers each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from anthropic.types.beta import BetaToolUseBlock

from browser.agent.blocks import Block, image, picture, sections, tagged, text
from browser.agent.claude import Caps
from browser.agent.effects import Effects, Tool
from browser.agent.toolset import LOOKING_MEMBERS, TAB_MEMBERS, TEXT_MEMBERS, BrowserToolset
from browser.guard.door import Door
from browser.protocol.failures import ActionError
from browser.sight.reading import View

NOT_EXECUTED = "Not executed: an earlier action in this turn failed."
RETOLD_PICTURES = 6


@dataclass
class Batch:
    calls: Sequence[BetaToolUseBlock]
    results: list[Block] = field(default_factory=list)
    after: list[Block] = field(default_factory=list)
    """What no result could carry: the person's words, and what goes with an error or a tab member's result."""
    view: View | None = None
    """The whole page as the batch left it, if it was looked at."""
    acted: bool = False

    @property
    def blocks(self) -> list[Block]:
        return [*self.results, *self.after]

    def without_same_tabs(self, result: Block) -> Block:
        """The SDK lists the tabs with every result, so a form of twenty fields would pay for them twenty times."""
        told = [block for each in self.results for block in each["content"] if block["type"] == "browser_state"]
        return result | {"content": [block for block in result["content"] if block not in told[-1:]]}

    def add(self, blocks: list[Block]) -> None:
        """To the last result if that can carry them, and otherwise after it."""
        last = self.results[-1]
        carries = "is_error" not in last and self.calls[-1].name not in TAB_MEMBERS
        (last["content"] if carries else self.after).extend(blocks)

    def retold(self) -> list[Block]:
        """The results for a new conversation, which has no calls for them to answer."""
        told: list[Block] = []
        for call, result in zip(self.calls, self.results, strict=True):
            if call.name not in ("send_update", "note", "ask_person"):
                told.append(
                    text(tagged("handrail", f"Your {call.name} {'failed' if 'is_error' in result else 'gave'}:"))
                )
                told += [retell(block, result) for block in result["content"] if block["type"] != "browser_state"]
        told += self.after
        pictures = [block for block in told if block["type"] == "image"]
        dropped = {id(block) for block in pictures[:-RETOLD_PICTURES]}
        return [block for block in told if id(block) not in dropped]


def retell(block: Block, result: Block) -> Block:
    """Outside a tool result, bare text would pass for the person's."""
    if block["type"] != "text" or (block["text"].startswith("<page_content>") and "is_error" not in result):
        return block
    return text(tagged("page_content", block["text"]))


class Batches:
    def __init__(
        self, door: Door, browser: BrowserToolset, tools: Sequence[Tool], effects: Effects, caps: Caps
    ) -> None:
        self._door, self._browser, self._effects, self._caps = door, browser, effects, caps
        self._tools = {tool.name: tool for tool in tools}

    def declarations(self) -> list[Block]:
        return [dict(self._browser.to_dict()), *(tool.declaration() for tool in self._tools.values())]

    async def run(self, calls: Sequence[BetaToolUseBlock], reason: str) -> Batch:
        batch, failed, shown = Batch(calls), False, True
        on_page = [call for call in calls if call.toolset_name == "browser" or self._acts(call)]
        for call in calls:
            if call not in on_page:
                batch.results.append(await self._use_tool(call, batch))
                continue
            if failed:
                batch.results.append(answer(call, NOT_EXECUTED, failed=True))
                continue
            self._caps.check_steps()
            result, view = await self._act(call, reason, call is on_page[-1], batch)
            batch.results.append(result if call.name in TAB_MEMBERS else batch.without_same_tabs(result))
            failed, reason = "is_error" in result, ""
            if call.name not in LOOKING_MEMBERS:
                batch.acted, batch.view, shown = True, view, False
            elif call.name == "screenshot" and view:
                batch.view, shown = view, True
            elif call.name in TEXT_MEMBERS and view:
                batch.view = view
        if not shown:
            await self._show(batch)
        if batch.view and on_page[-1].name != "read_page":
            batch.add(sections(tagged("page_content", await self._door.list_controls(batch.view))))
        return batch

    def _acts(self, call: BetaToolUseBlock) -> bool:
        """Such a tool fails, and is skipped after a failure, as a browser action is."""
        tool = None if call.toolset_name else self._tools.get(call.name)
        return tool is not None and tool.effect in ("acts", "commits")

    async def _act(self, call: BetaToolUseBlock, reason: str, last: bool, batch: Batch) -> tuple[Block, View | None]:
        if call.toolset_name != "browser":
            return await self._use_tool(call, batch), None
        unseen = batch.acted and batch.view is None and call.name in TEXT_MEMBERS
        result, more, view = await self._browser.run(
            call, reason, look=last and (call.name not in LOOKING_MEMBERS or unseen)
        )
        (batch.after if call.name in TAB_MEMBERS else result["content"]).extend(more)
        return result, view

    async def _use_tool(self, call: BetaToolUseBlock, batch: Batch) -> Block:
        if call.toolset_name or call.name not in self._tools:
            return answer(call, "There is no such tool.", failed=True)
        try:
            result = await self._effects.use(self._tools[call.name], call.input)
        except ActionError as error:
            return answer(call, str(error), failed=True)
        batch.after += sections(tagged("person", result.persons_words))
        answered = answer(call, result.text, result.failed)
        answered["content"] += [image(result.picture)] if result.picture else []
        return answered

    async def _show(self, batch: Batch) -> None:
        """A batch that acted ends with a screenshot, which spares the model a turn."""
        try:
            batch.view = batch.view or await self._door.look()
        except ActionError as error:
            batch.after += sections(tagged("handrail", f"No screenshot could be taken. {error}"))
            return
        batch.add(picture(batch.view))


def answer(call: BetaToolUseBlock, words: str, failed: bool = False) -> Block:
    result: Block = {"type": "tool_result", "tool_use_id": call.id, "content": [text(words)]}
    if call.toolset_name:
        result["toolset_name"] = call.toolset_name
    return result | {"is_error": True} if failed else result
