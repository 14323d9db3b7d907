from datetime import datetime, time, timedelta
from types import SimpleNamespace

import pytest

from browser.protocol.errand import Errand
from browser.protocol.records import Commit
from browser.routines.routine import Input, RoutineError
from desktop.language.formats import Formats
from desktop.runs.commands import Resume, Start
from desktop.runs.kinds.routine_inputs import as_meant
from desktop.service import schedule_words
from desktop.system.clock import local_now
from policies.deal import Deal
from policies.schedule.triggers import FileLands, Once, Weekly
from tests.support.routines import room, saved

DAILY, MONDAY = Weekly(days=tuple(range(7)), at=time(9)), Once(at=datetime(2027, 3, 22, 9))
ROOM = room("https://inn.example/", Input(name="Day", kind="date", value="tomorrow"))


@pytest.mark.parametrize(
    ("errand", "days", "runs"),
    [
        (Errand(task="Room", kind="routine", routine="Room"), 1, True),
        (Errand(task="Room", kind="routine", routine="Room"), 2, False),
        (Errand(task="Room", kind="routine", routine="Room", inputs={"day": "Friday"}), 2, True),
        (Errand(task="Book a table for tonight"), 1, False),
        (Errand(task="Book Tuesday's yoga"), 2, False),
        (Errand(task="Download the bill"), 2, True),
    ],
)
async def test_a_late_run_is_skipped_once_its_day_has_passed(world, errand, days, runs):
    saved(world.store, ROOM)
    world.add(MONDAY, errand)
    await world.after(days=days, hours=2)
    assert [start.errand.due.day for start in world.started] == [22] * runs
    assert runs or "had passed" in schedule_words.skip(world.schedules.history(world.id)[0], Formats())


def test_tomorrow_counts_from_when_the_run_was_due(store):
    def meant(days_late):
        errand = Errand(task="Room", due=local_now() - timedelta(days=days_late))
        return as_meant(SimpleNamespace(store=store, run="run", errand=errand), ROOM, {})

    assert meant(1) == {"Day": local_now().date().isoformat()}
    with pytest.raises(RoutineError, match="has passed"):
        meant(2)


async def test_a_run_that_a_crash_lost_starts_late_and_once(world):
    world.add(DAILY)
    await world.crash_on_firing(hours=1)
    for _ in range(3):
        await world.after(minutes=10)
    assert len(world.started) == 1 and world.history == ["late"]


async def test_so_does_the_run_for_a_file(world, tmp_path):
    (folder := tmp_path / "scans").mkdir()
    world.add(FileLands(folder=str(folder)))
    (folder / "bill.pdf").write_text("A bill")
    await world.after(seconds=5)
    await world.crash_on_firing(seconds=5)
    for _ in range(3):
        await world.after(seconds=5)
    assert [start.errand.attachments for start in world.started] == [(folder / "bill.pdf",)]


async def test_a_lost_run_gives_way_to_the_next(world):
    world.add(DAILY)
    await world.crash_on_firing(hours=1)
    await world.after(days=1)
    await world.after(seconds=5)
    assert world.history == [("missed", 1), "ran"]


async def test_a_run_that_the_person_deleted_is_not_taken_for_a_lost_one(world):
    world.add(DAILY)
    await world.after(hours=1)
    world.store.delete_run(world.started[0].run)
    world.restart()
    await world.after(seconds=5)
    assert len(world.started) == 1


@pytest.mark.parametrize(("sent", "resumes"), [(False, 3), (True, 0)])
async def test_a_run_that_was_cut_off_goes_on_a_few_times_unless_it_sent_something(world, sent, resumes):
    world.add(DAILY)
    world.ends = None
    await world.after(hours=1)
    if sent:
        deal = Deal(kind="book", site="gym.example", summary="Book")
        world.store.journal(world.started[0].run).write(Commit(number=1, state="sending", deal=deal))
    for _ in range(5):
        world.crash()
        await world.after(minutes=1)
    assert [type(command) for command in world.started] == [Start, *[Resume] * resumes]
