"""Every fault of the API, through the real SDK."""

import asyncio

import pytest

from browser.agent import claude as calls
from browser.agent.claude import Claude, check_key
from browser.agent.faults import ConversationError
from browser.protocol.events import Cost, Notice
from browser.protocol.failures import RunError
from tests.support.claude import FAULTS, KEY

REQUEST = {"messages": [{"role": "user", "content": "Hello"}]}
PASSING = "rate_limit server_error overloaded no_answer cut_off overloaded_mid_stream dropped_mid_stream max_tokens"
FINAL = {
    "bad_key": "key",
    "forbidden": "not allowed",
    "unknown_model": "model",
    "billing": "credit",
    "low_credit": "credit",
    "own_spend_limit": "credit",
    "enforced_spend_limit": "credit",
    "redirect": "somewhere other",
    "refusal": "declined",
}


class NoCaps:
    def check(self):
        pass


async def ask(journal):
    async with Claude(KEY, "claude-sonnet-5-5", journal, NoCaps()) as model:
        return calls.words(await model.reply(REQUEST))


@pytest.mark.parametrize("fault", PASSING.split())
async def test_a_passing_fault_is_tried_again_and_half_a_reply_is_dropped(claude, journal, monkeypatch, fault):
    monkeypatch.setattr(calls, "WAITS", (0,))
    claude.reader += [FAULTS[fault], "Whole"]
    assert await ask(journal) == "Whole"
    assert [notice.kind for notice in journal.read(Notice)] == ["retry"]


@pytest.mark.parametrize("fault", FINAL)
async def test_a_lasting_fault_gets_plain_words_and_no_second_try(claude, journal, fault):
    claude.reader.append(FAULTS[fault])
    with pytest.raises(RunError, match=FINAL[fault]):
        await ask(journal)
    assert len(claude.requests) == 1


@pytest.mark.parametrize("fault", ["too_large", "prompt_too_long", "context_window", "unbound_thinking"])
async def test_a_conversation_that_cannot_go_on_calls_for_a_new_one(claude, journal, fault):
    claude.reader.append(FAULTS[fault])
    with pytest.raises(ConversationError):
        await ask(journal)


async def test_a_long_wait_is_capped_and_can_be_cancelled(claude, journal):
    claude.reader.append(FAULTS["long_rate_limit"])
    asking = asyncio.create_task(ask(journal))
    while not (told := journal.read(Notice)):
        await asyncio.sleep(0.01)
    asking.cancel()
    await asyncio.wait([asking])
    assert "120 s" in told[0].text and asking.cancelled()


async def test_the_environment_cannot_redirect_or_replace_the_key(claude, journal, site, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", site.url(host="127.0.0.1"))
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "x-api-key: another")
    await ask(journal)
    assert "another" not in claude.requests[0].headers.values() and site.requests == []
    assert journal.read(Cost)[0].cost_usd > 0


async def test_a_key_is_tested_with_one_small_call(claude):
    await check_key(f" {KEY}\n")
    for wrong in ("sk-ant-wrong", ""):
        with pytest.raises(RunError, match="did not accept your key"):
            await check_key(wrong)
    assert len(claude.requests) == 2
