"""One booking, made by a saved routine and by a plain Playwright script."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

from tests.benchmarks.bench import workbench
from tests.benchmarks.courses import ABOUT, STYLE
from tests.support.site import THANKS, Request, Site

ANSWERS = {"Full name": "Ana Lima", "E-mail": "ana@example.org", "Tickets": "2"}
SENT = {"name": "Ana Lima", "mail": "ana@example.org", "tickets": "2"}
FORM = """<form action=/review><p><label>Full name <input name=name></label><p><label>E-mail <input name=mail></label>
<p><label>Tickets <select name=tickets><option>1<option>2</select></label><p><button>Continue</button></form>"""
SCRIPT = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page(viewport={"width": 1280, "height": 800})
    page.goto(sys.argv[2])
    page.get_by_role("link", name="Jazz Night").click()
    page.get_by_label("Full name").fill("Ana Lima")
    page.get_by_label("E-mail").fill("ana@example.org")
    page.get_by_label("Tickets").select_option("2")
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("button", name="Book now").click()
    page.get_by_text("Your booking is confirmed").wait_for()
"""


class Booking(NamedTuple):
    whole: float
    """From starting the process to its end."""
    on_site: float
    """From the site's first request to the booking."""


def routine(start: str) -> dict:
    roles = {"Tickets": "combobox"}
    fills = [{"do": "fill", "target": {"role": roles.get(n, "textbox"), "label": n}, "input": n} for n in ANSWERS]
    steps = [
        {"do": "click", "target": {"role": "link", "label": "Jazz Night"}},
        *fills,
        {"do": "click", "target": {"role": "button", "label": "Continue"}},
        {"do": "click", "target": {"role": "button", "label": "Book now"}, "commits": True},
    ]
    inputs = [{"name": name, "value": value} for name, value in ANSWERS.items()]
    ending = {"confirmation": "Your booking is confirmed"}
    return {"format": 1, "name": "jazz", "start": start, "inputs": inputs, "steps": steps, **ending}


def timed(site: Site, book: Callable[[], object]) -> Booking:
    marks: list[float] = []

    def marking(html: str) -> Callable[[Request], str]:
        return lambda request: marks.append(time.time()) or html

    site.requests.clear()
    site.pages = {
        "/": marking(f"{STYLE}{ABOUT}<a href=/jazz>Jazz Night</a>"),
        "/jazz": STYLE + FORM,
        "/review": f"{STYLE}<p>Total: €50.00</p><form method=post action=/book><button>Book now</button></form>",
        "/book": marking(STYLE + THANKS),
    }
    began = time.time()
    book()
    assert len(site.writes) == 1 and site.received("/review")[0].query == SENT, "the booking was not made"
    return Booking(time.time() - began, marks[-1] - marks[0])


def bookings(rounds: int) -> tuple[list[Booking], list[Booking]]:
    """Handrail's, and Playwright's. They take turns."""
    with workbench() as handrail, Site() as site:
        (file := handrail.folder / "jazz.json").write_text(json.dumps(routine(site.url())))
        handrail.lines("routine", "import", file)
        plain = [sys.executable, "-c", SCRIPT, handrail.env["HANDRAIL_BROWSER"], site.url()]

        def replay() -> None:
            run = handrail.run("routine", "run", "jazz", answer=True)
            assert run.status == "done", run.finished

        pairs = [(timed(site, replay), timed(site, lambda: subprocess.run(plain, check=True))) for _ in range(rounds)]
    return [ours for ours, _ in pairs], [theirs for _, theirs in pairs]
