"""The loop: ask Claude, run what it asks for through the door, and tell it what came of that."""

from collections.abc import Awaitable, Callable

from anthropic.types.beta import BetaMessage

from browser.agent.batch import Batch, Batches
from browser.agent.blocks import prompt
from browser.agent.claude import Claude, words
from browser.agent.context import Context
from browser.agent.faults import ConversationError, UnboundError

Supervision = Callable[[Batch | None], Awaitable[None]]
"""Called before each turn with the last batch. It may wait for the person, and add to the conversation."""


async def drive(claude: Claude, context: Context, batches: Batches, supervise: Supervision) -> str:
    """Runs until Claude replies with no tool call, and gives those words. Before its first call, it is nudged once."""
    batch, has_begun = None, False
    while True:
        await supervise(batch)
        context.catch_up()
        reply = await next_reply(claude, context)
        context.conversation.hear(reply)
        calls = [block for block in reply.content if block.type == "tool_use"]
        batch = await batches.run(calls, words(reply)) if calls else None
        if batch:
            await context.add(batch)
        elif context.handing_off:
            await context.hand_off(reply)
        elif context.catch_up():
            continue
        elif has_begun:
            return words(reply)
        else:
            context.remark(prompt("not_begun"))
        has_begun = True


async def next_reply(claude: Claude, context: Context) -> BetaMessage:
    try:
        return await claude.reply(context.conversation.request())
    except ConversationError as error:
        # One rebuild. If the conversation was too long, its last results may be the cause, so they stay behind.
        await context.restart("pruned", retell=isinstance(error, UnboundError))
        return await claude.reply(context.conversation.request())
