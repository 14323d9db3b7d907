"""The browser with a real window, under a window manager."""

import asyncio
import subprocess
import sys
import threading

import pytest

from browser.protocol import actions
from tests.support.desk import running, until
from tests.support.visit import HEAD, visiting

# Not a Qt window, since Qt overlooks a short loss of the keyboard.
LETTER = """
import xcffib, xcffib.xproto as x
server = xcffib.connect()
screen, letter = server.get_setup().roots[0], server.generate_id()
server.core.CreateWindow(0, letter, screen.root, 0, 0, 300, 200, 0, x.WindowClass.InputOutput, 0, x.CW.EventMask, [x.EventMask.FocusChange])
server.core.MapWindow(letter)
server.flush()
while event := server.wait_for_event():
    if isinstance(event, x.FocusInEvent | x.FocusOutEvent) and event.detail != x.NotifyDetail.Pointer:
        print("focused" if isinstance(event, x.FocusInEvent) else "robbed", flush=True)
"""
SOUP = f"""{HEAD}<title>Soup</title>Soup of the day
<button onclick="window.focus(); alert('Hot'); opener?.postMessage('Tasted', '*')">Taste</button>"""
PAGE = """<title>Riverside</title><button onclick="out.innerText = 'Day ' + ++day">Later</button>
<a href=/menu target=_blank>Menu</a>
<button onclick="window.open('/menu', '', 'width=500,height=400')">Details</button>
<button onclick="setTimeout(() => open('/menu', '', 'popup,noopener'), 50)">Stranger</button>
<p id=out></p><p id=heard></p><script>day = 0; onmessage = (event) => heard.append(event.data)</script>"""


@pytest.fixture
def focus(display):
    """What has befallen the focus of another program's window, which had the keyboard first."""
    with running(sys.executable, "-c", LETTER, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == "focused\n"
        story = []
        listener = threading.Thread(target=lambda: story.extend(map(str.strip, process.stdout)))
        listener.start()
        yield story
        process.terminate()
        listener.join()


async def test_the_window_works_out_of_sight_until_the_person_takes_over(display, focus, tmp_path):
    def shown():
        return display.xdotool("search", "--onlyvisible", "--name", "Riverside|Soup|Handrail")

    def put_away():
        return focus[-1:] != ["robbed"] and not shown()

    def in_front():
        return "Riverside" in display.xdotool("getactivewindow", "getwindowname")

    async def later(day):
        """Neither a click nor a key stirs the window."""
        before = len(focus)
        done = await visit.door.perform(actions.Click(await visit.ref("Later")))
        await visit.do(actions.Key("Tab"))
        assert f"Day {day}" in done.view.reading.clear_text
        assert (focus[before:], shown()) == ([], "")

    async with visiting(tmp_path, headed=True) as visit:
        visit.site.page(SOUP, "/menu")
        await visit.open(PAGE)
        home, live = visit.door.tabs.active.id, []
        await visit.do(actions.NewTab())
        await visit.do(actions.SwitchTab(home))
        await visit.door.watch(live.append)
        await later(1)
        await asyncio.to_thread(until, lambda: live, "a live picture")
        await visit.door.watch(None)
        assert focus == []
        assert await visit.state("[innerWidth, innerHeight]") == [1280, 800]

        for day, opener in enumerate(("Menu", "Details", "Stranger"), 2):
            done = await visit.door.perform(actions.Click(await visit.ref(opener)))
            assert "Soup of the day" in done.view.reading.clear_text
            await visit.click("Taste")
            await visit.do(actions.SwitchTab(home))
            await later(day)
        assert focus == []
        assert await visit.state("heard.innerText") == "Tasted", "only the pop-up that asked for one has an opener"

        for day in (5, 6):
            await visit.door.take_over()
            await asyncio.to_thread(until, in_front, "the window to be raised")
            await visit.door.hand_back()
            await asyncio.to_thread(until, put_away, "the window to be put away again")
            before = len(focus)
            await visit.click("Details")
            await visit.do(actions.SwitchTab(home))
            await later(day)
            assert focus[before:] == []

        # A shift-click does make a window, which gives the keyboard back before its site has even answered.
        visit.site.page(lambda request: until(put_away, "the keyboard to go back", 20) and SOUP, "/menu")
        done = await visit.door.perform(actions.Click(await visit.ref("Menu"), modifiers="shift"))
        assert "Soup of the day" in done.view.reading.clear_text
        await asyncio.to_thread(until, put_away, "the pop-up to be minimised")
