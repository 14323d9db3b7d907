import asyncio
import os
import signal
import subprocess
import sys
import threading

import pytest

from browser.protocol.events import Approval, Finished, Granted, Notice, Rejected, State, Step
from desktop.runs.commands import Answer, CommandError, Control, Resume, Say, parse
from tests.support.browsing import HERE
from tests.support.claude import FAULTS, Reply, act, click
from tests.support.workers import SHOP, Driven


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


@pytest.mark.parametrize("price", ["€36.00", "€52.00"])
async def test_a_late_yes_counts_only_for_the_same_facts(driven, claude, site, store, price):
    store.save_settings(answer_minutes=0.001)
    claude.script(click(HERE), click(HERE))
    run = driven.start(site.page(SHOP))
    ask = await driven.next(Approval)
    assert (await driven.next(Finished)).status == "waiting"
    store.save_settings(answer_minutes=30)
    site.page(SHOP.replace("€36.00", price))
    driven.answer(ask, True)
    same = price == ask.amount
    await driven.finish(run, *([] if same else [False]))
    assert (len(site.writes), len(driven.of(Granted))) == (same, same)
    assert [(ask.approval, ask.amount) for ask in driven.of(Approval)][1:] == ([] if same else [(2, price)])


async def test_the_person_can_pause_speak_and_stop_in_the_middle_of_a_reply(driven, claude, site):
    thinking, never = threading.Event(), threading.Event()
    claude.script(Reply([act("screenshot")], hold=thinking), Reply([click(HERE)], hold=never))
    run = driven.start(site.page(SHOP))
    await driven.until(lambda: claude.turns)
    driven.send(Control(type="pause", run=run))
    driven.send(Say(run=run, text="Make it Friday"))
    thinking.set()
    await driven.until(lambda: any(event.type == "cost" and event.seq > 4 for event in driven.events))
    assert not driven.of(Step) and driven.of(State)[-1].activity == "paused"
    driven.send(Control(type="continue", run=run))
    await driven.until(lambda: len(claude.turns) == 2)
    driven.send(Control(type="stop", run=run))
    assert (await driven.finish(run)).status == "stopped" and "Make it Friday" in claude.turns[1].last_text
    never.set()


async def test_a_run_that_fails_while_the_person_has_the_browser_keeps_it_open(driven, claude, site):
    taken = threading.Event()
    claude.script(lambda asked: taken.wait(60) and FAULTS["low_credit"])
    run = driven.start(site.page(SHOP))
    await driven.until(lambda: claude.turns)
    driven.send(Control(type="take_over", run=run))
    door = driven.door(run)
    await driven.until(lambda: door.tabs.taken_over)
    taken.set()
    await asyncio.sleep(1.5)
    assert door.tabs.chromium.browser.is_connected() and not driven.of(Finished)
    driven.send(Control(type="hand_back", run=run))
    assert "out of credit" in (await driven.finish(run)).summary


async def test_a_full_disk_stops_the_run_before_the_commit(driven, claude, site, store):
    claude.script(click(HERE))
    run = driven.start(site.page(SHOP))
    driven.answer(await driven.next(Approval), True)
    with store.session(write=True) as session:
        # SQLite's own limit gives the very error that a full disk does.
        session.connection().exec_driver_sql("CREATE TABLE ballast (weight)")
        session.connection().exec_driver_sql(
            "CREATE TRIGGER heavy BEFORE INSERT ON record BEGIN INSERT INTO ballast VALUES (zeroblob(9000000)); END"
        )
        session.connection().exec_driver_sql("PRAGMA max_page_count = 1000")
    ending = await driven.finish(run)
    assert (ending.status, site.writes) == ("failed", []) and "disk is full" in ending.summary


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
    assert claude.requests == []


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


@pytest.mark.parametrize(
    "line",
    [
        '{"type":"answer","run":"a","approval":1,"allow":"yes"}',
        '{"type":"answer","approval":1,"allow":true}',
        "yes",
        "[]",
    ],
)
def test_a_malformed_command_is_refused(line):
    with pytest.raises(CommandError):
        parse(line)
