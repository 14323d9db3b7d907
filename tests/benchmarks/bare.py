"""The least that a step can cost: Playwright's click and its screenshot, with no guard."""

import time

from playwright.sync_api import sync_playwright

from policies.geometry import HEIGHT, WIDTH
from tests.benchmarks.bench import workbench
from tests.benchmarks.courses import Course


def bare_steps(course: Course) -> list[float]:
    steps = []
    with workbench() as bench, course.site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=bench.env["HANDRAIL_BROWSER"])
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.goto(course.site.url())
        for move in course.moves:
            began = time.monotonic()
            page.click(f"#{move.id}")
            page.screenshot()
            steps.append(time.monotonic() - began)
        assert course.was_run()
    return steps
