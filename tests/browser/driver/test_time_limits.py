"""A real Chromium, of which one process or another is stopped."""

import asyncio
import time
from contextlib import suppress

import psutil
import pytest

from browser.driver import beats, launch, processes, stuck_calls
from browser.driver.tabs import Tabs
from browser.protocol.events import Approval, Finished
from browser.protocol.failures import ActionError, RunError
from tests.support.browsing import HERE
from tests.support.claude import click
from tests.support.workers import SHOP

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.slow]


async def process(chromium, kind):
    listed = (await chromium.cdp.send("SystemInfo.getProcessInfo"))["processInfo"]
    return psutil.Process(next(each["id"] for each in listed if each["type"] == kind))


async def test_a_sleeping_computer_finds_nothing_overdue():
    asyncio.get_running_loop().call_later(0.01, time.sleep, 0.15)

    async def three_turns():
        for _ in range(3):
            await asyncio.sleep(0.01)

    assert await beats.ends(three_turns(), 0.1)
    assert not await beats.ends(asyncio.Event().wait(), 0.01)


async def test_a_frozen_browser_ends_its_run_and_sends_nothing_that_was_held(driven, claude, site, monkeypatch):
    monkeypatch.setattr(launch, "PULSE", 0.1)
    claude.script(click(HERE))
    paying = (
        "<button type=button class=here onclick=\"fetch('/orders', {method: 'POST', body: 'card=1'})\">Next</button>"
    )
    run = driven.start(site.page(SHOP.replace("<button class=here>Pay now</button>", paying)))
    await driven.next(Approval)
    tabs = driven.door(run).tabs
    assert tabs.waiting_for_person
    browser = await process(tabs.chromium, "browser")
    family = [browser.parent(), browser, *browser.children(True)]
    browser.suspend()
    monkeypatch.setattr(launch, "SILENCE", 0.3)
    ended = await driven.next(Finished)
    assert ended.status == "failed" and "stopped answering" in ended.summary and "Nothing was booked" in ended.summary
    assert not site.writes
    assert not [each for each in family if each.is_running() and each.status() != psutil.STATUS_ZOMBIE]


async def test_a_frozen_driver_does_not_hold_up_the_closing(monkeypatch):
    async with launch.launch(headed=False) as chromium:
        browser = await process(chromium, "browser")
        (driver := browser.parent()).suspend()
        monkeypatch.setattr(processes, "CLOSING", 0.1)
    assert not driver.is_running()
    assert not browser.is_running() or browser.status() == psutil.STATUS_ZOMBIE


async def test_only_a_call_that_nothing_holds_runs_out_of_time(display, tmp_path, monkeypatch):
    monkeypatch.setattr(stuck_calls, "BEAT", 0.05)
    monkeypatch.setattr(launch, "PULSE", 0.1)
    async with launch.launch() as chromium, Tabs(chromium, tmp_path) as tabs:
        tab = await tabs.open()
        await tab.capture()
        monkeypatch.setattr(stuck_calls, "STUCK", 6)
        await tabs.take_over()
        asking = asyncio.create_task(tab.page.evaluate("confirm('Sure?')"))
        await asyncio.sleep(0.6)
        assert not asking.done()
        await tabs.hand_back()
        assert await asking is False

        # With nothing to paint it, a page still answers, and a screenshot of it never comes.
        (await process(chromium, "GPU")).suspend()
        with pytest.raises(RunError, match="stopped answering"):
            for _ in range(10):
                with suppress(ActionError), tabs.plainly():
                    await tab.capture()
        assert chromium.windows.stays_up
