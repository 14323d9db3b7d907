import asyncio
import os
import signal
import subprocess
import sys
import threading

import pytest

from browser.protocol.events import Approval, Finished, Notice, Rejected
from desktop.runs.commands import Answer, Resume
from tests.support.browsing import HERE
from tests.support.claude import FAULTS, Reply, act, click
from tests.support.desk import until
from tests.support.workers import SHOP, Driven

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_two_runs_that_both_ask_number_one_are_not_confused(driven, claude, site, store):
    claude.script(*[lambda asked: "Finished." if asked.results else click(HERE)] * 6)
    one, two = (driven.start(site.page(SHOP, host=f"{name}.localhost")) for name in "ab")
    asks = [await driven.next(Approval, run=run) for run in (one, two)]
    assert [ask.approval for ask in asks] == [1, 1]

    elsewhere = Driven(store)
    elsewhere.send(Resume(run=one))
    assert "another Handrail" in (await elsewhere.next(Rejected)).reason
    driven.send(Answer(run=one, approval=2, allow=True))
    driven.answer(asks[0], False)
    driven.answer(asks[0], True)
    driven.answer(asks[1], True)
    for run in (one, two):
        await driven.finish(run)
    driven.answer(asks[0], True)
    await driven.idle()
    assert [request.host for request in site.writes] == ["b.localhost"] and len(driven.of(Rejected)) == 3


async def test_what_keeps_an_errand_from_starting_is_said_plainly(driven, claude, site, monkeypatch):
    driven.start(task="  ")
    assert "Say what you would like done" in (await driven.next(Rejected)).reason
    url = site.url()
    site.close()
    assert "could not be reached" in (await driven.finish(driven.start(url))).summary
    monkeypatch.setenv("HANDRAIL_BROWSER", "no-such-browser")
    assert "found no Chrome" in (await driven.finish(driven.start(url))).summary
    monkeypatch.delenv("HANDRAIL_API_KEY")
    assert "no Anthropic key" in (await driven.finish(driven.start(url))).summary
    assert claude.turns == []


async def test_the_plan_is_made_while_the_first_page_opens(driven, claude, site):
    early = []
    url = site.page(lambda _: early.extend(until(lambda: claude.asked("planner"), "the plan", 10)) or "Welcome")
    await driven.finish(driven.start(url))
    assert len(early) == 1 and claude.asked("planner") == early


@pytest.mark.skipif(sys.platform == "win32", reason="It finds the driver with ps")
async def test_a_run_that_waits_for_the_person_tells_of_a_crashed_page_and_ends_with_its_driver(driven, claude, site):
    claude.script(click(HERE))
    run = driven.start(site.page(SHOP))
    await driven.next(Approval)
    tabs = driven.door(run).tabs
    await asyncio.gather(tabs.active.cdp.send("Page.crash"), return_exceptions=True)
    assert "crashed" in (await driven.next(Notice)).text

    processes = (await tabs.chromium.cdp.send("SystemInfo.getProcessInfo"))["processInfo"]
    [browser] = [process["id"] for process in processes if process["type"] == "browser"]
    driver = int(await asyncio.to_thread(subprocess.check_output, ["ps", "-o", "ppid=", "-p", str(browser)]))
    os.kill(driver, signal.SIGKILL)
    ended = await driven.next(Finished)
    assert "browser closed unexpectedly" in ended.summary and "Nothing was booked" in ended.summary


async def test_a_crashed_browser_or_a_lack_of_credit_loses_nothing(driven, claude, site):
    crashed = threading.Event()
    claude.script(act("screenshot"), Reply([act("screenshot")], hold=crashed), FAULTS["low_credit"], "Finished.")
    run = driven.start(site.page(SHOP))
    await driven.until(lambda: len(claude.turns) == 2)
    await driven.door(run).tabs.chromium.browser.close()
    crashed.set()
    assert "browser closed unexpectedly" in (await driven.finish(run)).summary
    for words in ("out of credit", "did not confirm"):
        driven.send(Resume(run=run))
        assert words in (await driven.finish(run)).summary
    assert "1. Looked at the page" in claude.turns[-1].text
