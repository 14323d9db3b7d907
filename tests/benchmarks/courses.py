"""The sites, and the steps that both agents are scripted to take on them."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tests.support.site import Request, Site

STYLE = """<meta charset=utf-8><title>Riverside Hall</title>
<style>body{font:16px sans-serif;margin:24px 24px 24px 320px}
.a,.b,.c{position:fixed;left:40px;width:220px;height:40px;box-sizing:border-box}
.a{top:100px} .b{top:200px} .c{top:300px} td{padding:4px 16px}</style><h1>Riverside Hall</h1>"""
A, B, C = (150, 120), (150, 220), (150, 320)
ABOUT = "<p>The house quartet plays on Fridays. Doors open at seven, and the kitchen closes at ten.</p>" * 4
ROW = "<tr><td>Room {0}<td><span>Sea view</span><td><a href=#{0}>Details</a><td><button>Choose</button>"
COUNTER = '<button type=button class=b id=more onclick="innerText = `Show day ${++day.value}`">Show day 0</button>'


class Move(NamedTuple):
    """Handrail's model names a point, and browser-use's the number of the element that has this id."""

    id: str
    point: tuple[int, int]
    text: str = ""


@dataclass
class Course:
    site: Site
    moves: list[Move]
    was_run: Callable[[], bool]
    """Whether the site saw what the moves should have done."""


def small_site(steps: int) -> Course:
    """Rounds of five steps: three that load a page, one that types, and one that changes the page in place."""
    form = f"""<form action=/times><input class=a id=singer name=singer placeholder="Singer">{COUNTER}
      <input type=hidden id=day name=day value=0><button class=c id=times>Show times</button></form>"""

    def times(request: Request) -> str:
        return f"{STYLE}<p>Times for {request.query['singer']}: 19:00, 21:00</p><a class=a id=home href=/>All shows</a>"

    site = Site({"/": f"{STYLE}{ABOUT}<a class=a id=jazz href=/jazz>Jazz Night</a>", "/jazz": STYLE + ABOUT + form})
    site.page(times, "/times")
    names = (f"Guest {number}" for number in itertools.count())
    rounds = (
        [Move("jazz", A), Move("singer", A, n), Move("more", B), Move("times", C), Move("home", A)] for n in names
    )
    wanted = [{"singer": f"Guest {number}", "day": "1"} for number in range(steps // 5)]
    moves = list(itertools.islice(itertools.chain.from_iterable(rounds), steps))
    return Course(site, moves, lambda: [request.query for request in site.received("/times")] == wanted)


def heavy_page(steps: int, rows: int = 700) -> Course:
    """A table with rows of 8 elements, and a button that changes the page in place."""
    table = f"<table>{''.join(map(ROW.format, range(rows)))}</table>"
    report = "<script>more.addEventListener('click', () => fetch('/day'))</script>"
    site = Site({"/": f"{STYLE}{COUNTER}<input type=hidden id=day value=0>{table}{report}", "/day": ""})
    return Course(site, [Move("more", B)] * steps, lambda: len(site.received("/day")) == steps)
