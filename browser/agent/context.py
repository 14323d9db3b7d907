"""Keeps the conversation small. Pruning, a hand-off and resuming all start a new one from the journal."""

from anthropic.types.beta import BetaMessage

from browser.agent.batch import Batch
from browser.agent.blocks import Block, count_pictures, picture, prompt, sections, separate_blocks, tagged
from browser.agent.briefing import Briefing
from browser.agent.claude import words
from browser.agent.conversation import Conversation
from browser.agent.toolset import Files
from browser.guard.door import Door
from browser.protocol.failures import ActionError
from browser.protocol.records import HandOff
from policies.pruning import must_hand_off, must_prune, prunes_next

SUMMARY_CHARACTERS = 12_000


class Context:
    def __init__(self, door: Door, briefing: Briefing, files: Files, tools: list[Block], token_limit: int) -> None:
        self._door, self._briefing, self._files, self._tools = door, briefing, files, tools
        self._journal, self._token_limit = briefing.journal, token_limit
        self._heard = 0
        self._batch: Batch | None = None
        self._warned = False
        self.standing = ""
        """Tagged text that opens every conversation, after the errand."""
        self.handing_off = False
        self.conversation = Conversation(tools, [])

    async def restart(self, occasion: str, retell: bool = True) -> None:
        """Leaves the conversation behind. `occasion` names the prompt that tells the next one why."""
        briefing, batch = self._briefing, self._batch if retell else None
        self._heard = self._journal.state.asks.heard_at
        opening = separate_blocks(briefing.today(), *briefing.persons_words()) + sections(
            self.standing,
            briefing.details(),
            tagged("handrail", await self._door.saved()),
            tagged(
                "page_content",
                *(f"File that can be read or uploaded: {self._door.clean(name)}" for name in self._files.by_name()),
            ),
            briefing.receipts(),
            briefing.plan(),
            self._door.secrets.blank(briefing.progress()),
            tagged("handrail", prompt(occasion)),
        )
        opening += batch.retold() if batch else []
        opening += await present(self._door, shown=bool(batch and batch.view))
        self.conversation = Conversation(self._tools, opening)
        self._warned = self.handing_off = False
        # A hand-off that a crash interrupted ends here too, so that none of its stages is repeated.
        if self._journal.state.memory.handing_off:
            self._journal.write(HandOff(stage="resumed"))

    async def add(self, batch: Batch) -> None:
        self._batch = batch
        await self.tell(batch.blocks)
        notes = sum(map(len, self._journal.state.memory.notes))
        if must_hand_off(self.conversation.context_tokens, self._token_limit, notes):
            self._journal.write(HandOff(stage="asked"))
            self.handing_off = True
            self.remark(prompt("hand_off"))
        elif prunes_next(self.conversation.pictures) and not self._warned:
            self._warned = True
            self.remark(prompt("before_pruning"))

    async def tell(self, blocks: list[Block]) -> None:
        """`blocks` are the last batch's, or have been journalled: a new conversation does not get them as they are."""
        if self.handing_off or must_prune(self.conversation.pictures + count_pictures(blocks)):
            await self.restart("pruned")
        else:
            self.conversation.tell(blocks)

    async def hand_off(self, reply: BetaMessage) -> None:
        self._journal.write(HandOff(stage="written", summary=words(reply)[:SUMMARY_CHARACTERS]))
        await self.restart("pruned")

    async def look_again(self) -> None:
        """The page has changed under other hands than the model's."""
        self._batch = None
        await self.tell(await present(self._door, shown=False))

    def remark(self, words: str) -> None:
        self.conversation.tell(sections(tagged("handrail", words)))

    def catch_up(self) -> bool:
        """Passes on what the person said and the page did since the last turn. True if the person spoke."""
        asks = self._journal.state.asks
        since, self._heard = self._heard, asks.heard_at
        news = tagged("page_content", *self._door.news())
        self.conversation.tell(separate_blocks(news, *self._briefing.said_since(since)))
        return asks.words_at > since


async def present(door: Door, shown: bool) -> list[Block]:
    """The tabs, and the page too unless it has just been `shown`."""
    try:
        tabs = await door.tab_list()
        lines = (f"{id}{' (active)' if active else ''}: {title} ({url})" for id, title, url, active in tabs)
        blocks = sections(tagged("page_content", *lines))
        if not shown:
            view = await door.look()
            blocks += picture(view) + sections(tagged("page_content", await door.list_controls(view)))
        return blocks
    except ActionError as error:
        return sections(tagged("handrail", f"No screenshot could be taken. {error}"))
