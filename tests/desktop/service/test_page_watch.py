from datetime import timedelta
from itertools import pairwise

from browser.protocol.errand import Errand
from desktop.service.page_watch import PageLook
from policies.schedule.triggers import PageWatch

SLOTS = "https://clinic.example/slots"


async def test_a_slot_that_opens_starts_the_errand_on_that_page_and_ends_the_watch(world):
    world.add(PageWatch(url=SLOTS, phrase="Book now"), Errand(task="Take the first slot"))
    await world.after(seconds=5)
    world.page = PageLook("3:00 Book now")
    await world.after(minutes=14)
    assert not world.started
    for _ in range(3):
        await world.after(minutes=17)
    [start] = world.started
    assert (start.errand.start, start.errand.allow) == (SLOTS, ("clinic.example",))
    assert (len(world.looks), world.schedule.paused) == (2, "finished")


async def test_a_change_that_the_errand_itself_made_does_not_start_another(world):
    world.add(PageWatch(url=SLOTS, again=True))
    for text in ("No slots", "One slot", "Your booking", "Your booking", "Another slot"):
        world.page = PageLook(text)
        await world.after(minutes=17)
    assert len(world.started) == 2


async def test_a_failing_page_is_visited_ever_less_and_then_left_alone(world):
    world.add(PageWatch(url=SLOTS, phrase="Sold out", gone=True, minutes=5))
    world.page = PageLook("Sold out")
    await world.after(seconds=5)
    world.page = PageLook(problem="The site answered with an error.")
    for _ in range(160):
        await world.after(minutes=10)
    gaps = [later - earlier for earlier, later in pairwise(world.looks)]
    assert all(gap >= timedelta(minutes=min(5 * 2**n, 360)) for n, gap in enumerate(gaps))
    assert (len(world.looks), world.schedule.paused, world.started) == (9, "unreadable", [])


async def test_two_watches_on_one_site_take_turns(world):
    world.add(PageWatch(url=SLOTS))
    world.add(PageWatch(url=SLOTS + "/other"))
    for _ in range(14):
        await world.after(seconds=5)
    first, second = world.looks
    assert second - first >= timedelta(minutes=1)
