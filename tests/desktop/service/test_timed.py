import random
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from browser.protocol.errand import Errand
from desktop.language.formats import Formats
from desktop.service import schedule_editing, schedule_words
from desktop.service.network import reachable
from desktop.store.tables import SpendRow
from policies.schedule.triggers import Once, Weekly

DAILY = Weekly(days=tuple(range(7)), at=time(9))


async def test_it_starts_at_its_time_and_only_once_even_after_a_restart(world):
    world.add(DAILY)
    await world.after(minutes=59)
    assert not world.started
    await world.after(minutes=1)
    world.restart()
    await world.after(seconds=5)
    [start] = world.started
    assert (start.errand.schedule, start.urgent, start.errand.not_before) == (world.id, False, None)


async def test_after_a_long_sleep_it_catches_up_once_and_records_the_rest(world):
    world.add(DAILY)
    await world.after(minutes=1)
    await world.after(days=3, hours=4)
    await world.after(seconds=5)
    assert world.history == [("asleep", 3), "late"]


async def test_with_catching_up_off_a_missed_run_is_only_recorded(world):
    world.add(DAILY, catch_up=False)
    await world.after(hours=3)
    assert world.history == [("missed", 1)]


async def test_with_no_network_it_waits_and_then_runs_once(world):
    world.add(DAILY)
    world.online = False
    await world.after(hours=1)
    await world.after(hours=23)
    assert schedule_words.status(world.schedule, world.now, False, Formats()) == ("held", "Waiting for the internet.")
    world.online = True
    await world.after(hours=2)
    assert world.history == [("offline", 1), "late"]


async def test_it_never_overlaps_its_own_last_run(world):
    world.add(DAILY)
    world.ends = None
    await world.after(hours=1)
    await world.after(days=1)
    assert len(world.started) == 1
    world.finish(world.started[0].run, "done")
    await world.after(minutes=1)
    assert len(world.started) == 2


async def test_three_failures_in_a_row_pause_it_and_say_why(world):
    world.add(DAILY)
    await world.after(minutes=61)
    for status in ("failed", "failed", "done", "failed", "waiting", "failed", "done"):
        world.ends = status
        await world.after(days=1)
    assert len(world.started) == 7
    assert schedule_words.status(world.schedule, world.now, False, Formats()).words.endswith(
        "Last time: The class was full."
    )
    schedule_editing.resume(world.store, world.id, world.now)
    world.ends = "failed"
    await world.after(days=1)
    await world.after(minutes=1)
    assert (len(world.started), world.schedule.paused) == (8, None)


@pytest.mark.parametrize("everything", [False, True])
async def test_what_falls_in_a_pause_is_skipped_for_good(world, everything):
    world.add(DAILY)
    schedule_editing.pause_all(world.store, True, world.now) if everything else schedule_editing.pause(
        world.store, world.id
    )
    await world.after(hours=2)
    world.now += timedelta(days=1)
    schedule_editing.pause_all(world.store, False, world.now) if everything else schedule_editing.resume(
        world.store, world.id, world.now
    )
    await world.after(seconds=5)
    assert not world.started
    assert sum(times for why, times in world.history if why == "paused") == 2


@pytest.mark.parametrize(("kind", "history"), [("agent", [("cap", 1)]), ("routine", ["ran"])])
async def test_the_monthly_cap_skips_errands_but_not_routines(world, kind, history):
    world.add(DAILY, Errand(task="Book yoga", kind=kind))
    world.store.save_settings(monthly_cap_usd=5)
    with world.store.session(write=True) as session:
        session.add(SpendRow(at=world.now.astimezone(UTC), model="any", usd=5))
    await world.after(hours=1)
    assert world.history == history


async def test_timed_to_the_minute_it_skips_the_queue_ahead_of_its_time(world):
    world.add(Once(at=datetime(2027, 3, 22, 9)), exact=True)
    await world.after(minutes=57)
    [start] = world.started
    assert (start.urgent, start.errand.not_before) == (True, world.now + timedelta(minutes=3))
    assert schedule_editing.is_finished(world.schedule, world.now)


async def test_a_lost_attachment_pauses_it_before_anything_is_spent(world, tmp_path):
    (form := tmp_path / "form.pdf").write_text("form")
    world.add(DAILY, Errand(task="Send the form", attachments=(form,)))
    form.unlink()
    await world.after(hours=1)
    assert not world.started
    assert "“form.pdf” is gone" in schedule_words.trouble(world.schedule, Formats())


async def test_changing_the_words_of_a_schedule_does_not_run_it_again(world):
    world.add(DAILY)
    await world.after(hours=1)
    reworded = world.schedule.model_copy(update={"errand": Errand(task="Book pilates"), "cursor": None})
    schedule_editing.save(world.store, reworded, None, world.now)
    await world.after(seconds=5)
    await world.after(days=1)
    assert [start.errand.task for start in world.started] == ["Book yoga", "Book pilates"]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
async def test_a_year_of_sleeps_restarts_outages_and_journeys_loses_and_repeats_nothing(world, seed):
    luck = random.Random(seed)
    world.add(Weekly(days=(1, 6), at=time(1, 30)))
    while world.now.year == 2027 or world.now.month < 3:
        world.online = luck.random() > 0.2
        if luck.random() < 0.1:
            world.restart()
            world.now = world.now.astimezone(ZoneInfo(luck.choice(["Europe/Lisbon", "America/New_York", "Asia/Tokyo"])))
        before = len(world.started)
        await world.after(hours=luck.choice([1, 7, 20, 30, 200]))
        assert len(world.started) - before <= world.online
    world.online, world.now = True, datetime(2028, 3, 23, 12, tzinfo=ZoneInfo("Europe/Lisbon"))
    await world.after(seconds=0)
    days = [datetime(2027, 3, 23) + timedelta(days=n) for n in range(367)]
    firings = world.schedules.history(world.id)
    assert sum(firing.times for firing in firings) == sum(day.weekday() in (1, 6) for day in days)
    assert len(world.started) == sum(firing.run is not None for firing in firings) > 30


async def test_the_network_check_asks_the_site_for_nothing(site):
    assert await reachable(site.url())
    assert not site.requests


@pytest.mark.parametrize("days", [3, 20])
@pytest.mark.slow
async def test_a_clock_set_back_by_days_runs_no_slot_again(world, days):
    world.add(DAILY)
    await world.after(hours=1)
    for step in [*[1] * days, -days, *[1] * days]:
        await world.after(days=step)
    assert len(world.started) == days + 1
    await world.after(days=1)
    assert len(world.started) == days + 2


async def test_a_clock_that_falls_years_back_and_is_put_right_does_not_repeat_today(world):
    world.add(DAILY)
    await world.after(hours=1)
    await world.after(days=-3650)
    await world.after(days=3650, minutes=1)
    assert len(world.started) == 1


async def test_a_clock_set_back_to_before_the_schedule_was_made_starts_nothing_more(world):
    world.add(DAILY)
    await world.after(hours=1)
    for step in (-4, 1, 1, 1, 1):
        await world.after(days=step)
    assert world.history == ["ran"]
