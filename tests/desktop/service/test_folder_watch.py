import pytest

from policies.schedule.triggers import FileLands


@pytest.fixture
def inbox(tmp_path):
    (folder := tmp_path / "inbox").mkdir()
    (folder / "old.pdf").write_text("was here before")
    return folder


async def attached(world, ticks=4):
    for _ in range(ticks):
        await world.after(seconds=5)
    return [path.name for start in world.started for path in start.errand.attachments]


async def test_each_new_file_gets_one_errand_also_if_it_landed_while_handrail_was_off(world, inbox):
    world.add(FileLands(folder=str(inbox)))
    assert await attached(world) == []
    for name in ("a.pdf", "b.pdf"):
        (inbox / name).write_text(name * len(name))
    world.restart()
    assert await attached(world) == ["a.pdf", "b.pdf"]
    (inbox / "a.pdf").rename(inbox / "renamed.pdf")
    (inbox / "b.pdf").write_text("edited")
    world.restart()
    assert await attached(world) == ["a.pdf", "b.pdf"]


async def test_a_file_that_is_still_being_written_waits(world, inbox):
    world.add(FileLands(folder=str(inbox)))
    for size in (1, 2, 3):
        (inbox / "scan.pdf").write_text("x" * size)
        assert await attached(world, 1) == []
    assert await attached(world, 1) == ["scan.pdf"]


async def test_links_unfinished_downloads_and_other_kinds_are_left_alone(world, inbox):
    world.add(FileLands(folder=str(inbox), endings=("pdf",)))
    for name in ("bill.pdf.crdownload", ".hidden.pdf", "photo.jpg", "BILL.PDF"):
        (inbox / name).write_text("content")
    (inbox / "link.pdf").symlink_to(inbox / "old.pdf")
    assert await attached(world) == ["BILL.PDF"]


async def test_a_drive_that_comes_back_does_not_replay_its_old_files(world, inbox):
    world.add(FileLands(folder=str(inbox)))
    away = inbox.rename(inbox.with_name("away"))
    assert await attached(world) == []
    assert world.schedule.held == "folder"
    away.rename(inbox)
    assert await attached(world) == []
    assert world.schedule.held is None


def test_a_missing_folder_and_handrails_own_are_refused(world, inbox):
    for folder, complaint in ((inbox / "missing", "cannot be opened"), (world.store.home, "own records")):
        with pytest.raises(ValueError, match=complaint):
            world.add(FileLands(folder=str(folder)))
    assert not world.schedules.all()


async def test_the_next_file_waits_for_a_run_that_is_slow_to_get_on_record(world, inbox, monkeypatch):
    world.add(FileLands(folder=str(inbox)))
    world.ends = None
    monkeypatch.setattr(world.store, "add_run", lambda run, errand: None)
    for name in ("a.pdf", "b.pdf"):
        (inbox / name).write_text(name)
    assert await attached(world) == ["a.pdf"]
