"""The browser with a real window, under a window manager."""

import asyncio
import subprocess
import sys
import threading

import pytest

from browser.protocol import actions
from tests.support.desk import running, until
from tests.support.visit import HEAD, visiting

LETTER = """
from PySide6.QtWidgets import QApplication, QTextEdit
app = QApplication([])
letter = QTextEdit(windowTitle="A letter")
app.focusWindowChanged.connect(lambda window: print("focused" if window else "robbed", flush=True))
letter.show()
app.exec()
"""
SOUP = f"{HEAD}<title>Soup</title>Soup of the day"
PAGE = """<title>Riverside</title><button onclick="out.innerText = 'Day ' + ++day">Later</button>
<a href=/menu target=_blank>Menu</a> <button onclick="window.open('/menu', '', 'width=500,height=400')">Details</button>
<p id=out></p><script>day = 0</script>"""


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
        visit.site.page(lambda request: until(put_away, "the keyboard to go back", 20) and SOUP, "/menu")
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

        # Chromium gives the keyboard to whatever a page opens. It must go back before that site has even answered.
        for day, opener in enumerate(("Menu", "Details"), 2):
            done = await visit.door.perform(actions.Click(await visit.ref(opener)))
            assert "Soup of the day" in done.view.reading.clear_text
            await visit.do(actions.SwitchTab(home))
            await asyncio.to_thread(until, put_away, "the window to be minimised")
            await later(day)

        await visit.door.take_over()
        await asyncio.to_thread(until, in_front, "the window to be raised")
        await visit.door.hand_back()
        await asyncio.to_thread(until, put_away, "the window to be minimised again")
        await later(4)
