"""What the person can do to a live or a parked run, and what stops one."""

import asyncio
import threading

import pytest
from sqlalchemy import event

from browser.protocol.events import Approval, Finished, Granted, State, Step
from desktop.runs.commands import Control, Say
from tests.support.browsing import HERE
from tests.support.claude import FAULTS, Reply, act, click
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.workers import SHOP

pytestmark = IN_KEPT_BROWSER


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
        session.connection().exec_driver_sql("CREATE TABLE ballast (weight)")
        session.connection().exec_driver_sql(
            "CREATE TRIGGER heavy BEFORE INSERT ON record BEGIN INSERT INTO ballast VALUES (zeroblob(9000000)); END"
        )
        # SQLite's own limit gives the very error that a full disk does. Each connection has its own.
        event.listen(session.bind.pool, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count = 1000"))
    ending = await driven.finish(run)
    assert (ending.status, site.writes) == ("failed", []) and "disk is full" in ending.summary
