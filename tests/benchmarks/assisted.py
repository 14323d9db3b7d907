"""A step through `handrail mcp` beside one of `handrail run`: `python -m tests.benchmarks.assisted`."""

import asyncio
import os
import time
from statistics import mean, median

from tests.benchmarks.bench import workbench
from tests.benchmarks.courses import Course, heavy_page, small_site
from tests.benchmarks.scripted import handrail_on
from tests.support.assistant import assistant, click

ROUNDS, TARGET = 3, 1.2


async def steps_of(course: Course) -> list[float]:
    steps = []
    with workbench() as handrail, course.site:
        handrail.lines("grants", "allow", "shop.localhost")
        async with assistant(os.environ | handrail.env) as call:
            run = (await call("start_errand", task="Look at the times", url=course.site.url(), key="a"))["run"]
            for move in course.moves:
                typing = [{"action": "type", "text": move.text}] if move.text else []
                began = time.monotonic()
                await call("act", run=run, actions=[click(move.point), *typing])
                steps.append(time.monotonic() - began)
            await call("finish_errand", run=run, outcome="failed", evidence="")
        assert course.was_run()
    return steps


def main() -> None:
    print("| a step | `mcp` | `run` | ratio | target |\n| --- | --- | --- | --- | --- |")
    for name, course, steps in (("small site", small_site, 20), ("5,600 elements", heavy_page, 10)):
        pairs = [
            (mean(asyncio.run(steps_of(course(steps)))), mean(handrail_on(course(steps))[0].steps))
            for _ in range(ROUNDS)
        ]
        assisted, own = map(median, zip(*pairs, strict=True))
        print(f"| {name} | {assisted:.2f} s | {own:.2f} s | {assisted / own:.2f} | {TARGET} |")


if __name__ == "__main__":
    main()
