import threading
import time

import pytest

from browser.protocol import actions
from browser.protocol.failures import ActionError
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import THANKS, Response
from tests.support.visit import HEAD, NEXT_DAY

pytestmark = IN_KEPT_BROWSER

RESTLESS = {
    "polling": "<script>setInterval(() => fetch('/poll?at=' + Date.now()), 100)</script>",
    "a request that never ends": "<script>fetch('/never')</script>",
    "animation": """<style>@keyframes spin {to {rotate: 1turn}}</style><p id=clock></p>
      <div style="width:50px;height:50px;background:teal;animation:spin 1s infinite"></div>
      <script>(function tick() { clock.innerText = Date.now(); requestAnimationFrame(tick) })()</script>""",
}


@pytest.mark.parametrize("kind", RESTLESS)
async def test_a_page_that_never_goes_quiet_is_still_worked(visit, kind):
    over = threading.Event()
    visit.site.pages |= {"/poll": "", "/never": lambda request: str(over.wait(60))}
    await visit.open(NEXT_DAY + RESTLESS[kind])
    later = await visit.spot("Later")
    for day in (1, 2):
        done = await visit.door.perform(actions.Click(later))
        assert f"Day {day}" in done.view.reading.clear_text
        assert not done.text
    over.set()


@pytest.mark.parametrize(
    "script", ["", "fetch('/book', {method: 'POST'}).then(r => r.text()).then(show); return false"]
)
async def test_a_slow_submit_is_waited_for_and_sent_once(visit, script):
    visit.site.page(lambda request: time.sleep(2.5) or THANKS, "/book")
    before = len(visit.site.writes)
    await visit.open(f"""<form method=post action=/book onsubmit="{script}"><button>Book now</button></form>
      <script>show = (html) => document.body.innerHTML = html</script>""")
    done = await visit.door.perform(actions.Click(await visit.ref("Book now")))
    assert "QX-4821" in done.view.reading.clear_text
    if not script:
        with pytest.raises(ActionError, match="send the form again"):
            await visit.do(actions.Navigate("reload"))
    assert (len(visit.site.writes), len(visit.person.deals)) == (before + 1, 1)


async def test_a_waiting_room_is_never_reloaded_and_lets_us_through(visit):
    turn = threading.Event()
    visit.site.pages |= {"/turn": lambda request: Response(str(turn.is_set())), "/seats": f"{HEAD}Choose your seats"}
    await visit.open("""<h1>You are in the queue</h1><p>Do not refresh this page, or you will lose your place.</p>
      <script>setInterval(async () => { if (await (await fetch('/turn')).text() == 'True') location = '/seats' }, 300)
      </script>""")
    room = visit.door.tabs.active.url
    for again in ("reload", room):
        with pytest.raises(ActionError, match="place in the queue"):
            await visit.do(actions.Navigate(again))
    turn.set()
    await visit.site.wait_for("/seats")
    assert "Choose your seats" in (await visit.door.perform(actions.Wait(0.1))).view.reading.clear_text
    assert sum(room.endswith(request.path) for request in visit.site.requests) == 1
