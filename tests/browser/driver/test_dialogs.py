import pytest

from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.visit import HEAD

pytestmark = IN_KEPT_BROWSER

LEAVING = "<script>onbeforeunload = (event) => event.preventDefault()</script>"


@pytest.mark.parametrize("in_pop_up", [False, True])
async def test_the_pages_own_boxes_are_answered_and_reported(visit, in_pop_up):
    visit.site.page(f"{HEAD}Timetable", "/times")
    boxes = f"""<button onclick="alert('Closed on Mondays')">Hours</button>
      <button onclick="sure = confirm('Show more dates?')">More</button>
      <button onclick="guests = prompt('How many guests?', '2')">Guests</button> <a href=/times>Times</a>{LEAVING}"""
    visit.site.page(HEAD + boxes, "/boxes")
    await visit.open("<button onclick=\"window.open('/boxes', '', 'popup')\">Details</button>" if in_pop_up else boxes)
    if in_pop_up:
        await visit.click("Details")
    visit.person.answers = ["5"]
    assert "Closed on Mondays" in await visit.click("Hours")
    assert "the answer was OK" in await visit.click("More")
    await visit.click("Guests")
    assert await visit.state("[sure, guests]") == [True, "5"]
    assert "How many guests?" in visit.person.questions[0][0]
    assert "warned that leaving" in await visit.click("Times")
    assert await visit.text() == "Timetable"


async def test_a_pop_up_that_alerts_as_it_loads_holds_nothing_up(visit):
    visit.site.page(f"{HEAD}<script>alert('Welcome back')</script>Offers", "/offers")
    await visit.open("<button onclick=\"window.open('/offers')\">Details</button>")
    assert "Welcome back" in await visit.click("Details")
    assert await visit.text() == "Offers"
