"""Every fault of the API, through the real SDK."""

import asyncio

import pytest

from browser.agent import claude as calls
from browser.agent.claude import Claude
from browser.agent.faults import ConversationError
from browser.agent.key_check import check_key
from browser.protocol.events import Cost, Notice
from browser.protocol.failures import RunError
from desktop.store.log import read_log, start_log, stop_log
from tests.support.claude import FAULTS, KEY, Reply, say

REQUEST = {"messages": [{"role": "user", "content": "Hello"}]}
PASSING = "rate_limit server_error overloaded no_answer cut_off overloaded_mid_stream dropped_mid_stream"
FINAL = {
    "bad_key": "key",
    "expired_key": "may have expired.*platform.claude.com",
    "no_workspace": "choose one workspace",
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


async def test_a_reply_that_ran_out_of_room_gets_more_but_not_for_ever(claude, journal):
    claude.reader += [Reply([say("Long")], tokens=20_000), Reply([say("Endless")], tokens=10**6)]
    assert await ask(journal) == "Long"
    with pytest.raises(RunError, match="too long to finish"):
        await ask(journal)
    assert [asked.body["max_tokens"] for asked in claude.requests] == [16_000, 32_000, 16_000, 32_000, 64_000]
    assert len(journal.read(Cost)) == 5


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        ("overloaded", "529 overloaded_error req_000001"),
        ("overloaded_mid_stream", "200 overloaded_error req_000001"),
        ("dropped_mid_stream", "000 broken_off req_000001"),
        ("cut_off", "200 cut_off req_000001"),
    ],
)
async def test_a_failed_requests_id_is_logged_without_its_words(claude, journal, home, monkeypatch, fault, logged):
    monkeypatch.setattr(calls, "WAITS", (0,))
    claude.reader.append(FAULTS[fault])
    start_log(home, "worker")
    await ask(journal)
    stop_log()
    assert logged in read_log(home) and "Overloaded" not in read_log(home) and "req_000002" not in read_log(home)


async def test_a_key_is_tested_with_the_errands_own_model_and_toolset(claude):
    await check_key(f" {KEY}\n", "claude-opus-5-5")
    for wrong in ("sk-ant-wrong", ""):
        with pytest.raises(RunError, match="did not accept your key"):
            await check_key(wrong, "claude-opus-5-5")
    assert [(asked.role, asked.body["model"]) for asked in claude.requests] == [("driver", "claude-opus-5-5")] * 2
