"""What a person shows in a real library's widget is replayed there."""

import asyncio

import pytest

from browser.routines.drafting import Draft
from browser.routines.making import actions
from browser.routines.replay import Replay
from browser.routines.routine import Routine
from browser.routines.showing import showing
from tests.support.kept_browser import IN_KEPT_BROWSER

pytestmark = IN_KEPT_BROWSER


async def shown(visit, do):
    since, draft, tab = visit.needs.journal.state.seq, Draft(), visit.door.tabs.active
    async with showing(visit.door, visit.needs):
        await asyncio.sleep(0.5)
        await do(tab.page)
    draft.add(actions(visit.needs.journal, since))
    return Routine(name="Shown", start=tab.url, inputs=draft.inputs, steps=draft.steps)


async def play(visit, routine, **values):
    replay = Replay(visit.door, visit.needs, routine, values)
    await replay.open()
    await replay.steps()


async def test_a_day_in_flatpickr_is_found_in_another_month(visit, widget):
    async def pick(page):
        await page.locator("#day").click()
        await page.get_by_label("April 29, 2027").click()
        await page.wait_for_function("day.value === '2027-04-29'")

    await widget("flatpickr", "<label>Arrival <input id=day></label>")
    routine = await shown(visit, pick)
    assert [(given.name, given.value) for given in routine.inputs] == [("Arrival", "2027-04-29")]
    await play(visit, routine, Arrival="2027-06-01")
    assert await visit.state("day.value") == "2027-06-01"


@pytest.mark.parametrize("kind", ["data-native", "data-pointer", "data-native class=grab"])
async def test_a_drag_is_replayed(visit, widget, kind):
    async def drag(page):
        start, end = [await page.get_by_text(words).bounding_box() for words in ("Soup", "Cake")]
        await page.mouse.move(start["x"] + 20, start["y"] + 25)
        await page.mouse.down()
        await page.mouse.move(end["x"] + 20, end["y"] + 40, steps=8)
        for _ in range(2):
            await asyncio.sleep(0.2)
            await page.mouse.move(end["x"] + 22, end["y"] + 40, steps=2)
        await page.mouse.up()
        await page.locator("li:last-child:text('Soup')").wait_for(timeout=5000)
        await asyncio.sleep(0.5)

    await widget(
        "sortable",
        f"<style>ul {{line-height: 50px}} .grab {{cursor: grab}}</style><ul {kind}><li>Soup<li>Fish<li>Cake</ul>",
    )
    await play(visit, await shown(visit, drag))
    assert (await visit.text()).split() == ["Fish", "Cake", "Soup"]


async def test_a_slider_that_was_dragged_becomes_an_input(visit, widget):
    async def slide(page):
        handle = await page.get_by_role("slider").bounding_box()
        await page.mouse.move(handle["x"] + 10, handle["y"] + 10)
        await page.mouse.down()
        await page.mouse.move(handle["x"] + 130, handle["y"] + 10, steps=4)
        await page.mouse.up()
        await asyncio.sleep(0.5)

    await widget("slider", "<p>Budget</p><div id=app style='width:400px'></div>")
    routine = await shown(visit, slide)
    [given] = routine.inputs
    assert float(given.value) == 50
    await play(visit, routine, **{given.name: "85"})
    assert await visit.state("slider.get(true)") == 85
