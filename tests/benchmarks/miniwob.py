"""Runs 15 MiniWoB++ tasks as errands, and prints each one's reward. With a real key, this spends money."""

import argparse
import mimetypes
import os
import sys
from pathlib import Path

from tests.benchmarks.bench import environment_with, workbench
from tests.support.cli import Event
from tests.support.site import Response, Site

TASKS = (
    *("book-flight", "choose-date", "use-autocomplete", "email-inbox", "drag-items", "flight/AA", "flight/Alaska"),
    *("click-checkboxes-soft", "click-collapsible-2", "use-slider", "search-engine", "social-media", "order-food"),
    *("enter-time", "click-scroll-list"),
)
ERRAND = "This is a practice page. Do what its yellow box says, until the page says that the task is over."
FLIGHT = "This is a practice page. Search for the flight in the table beside the form. Then the task is over."
NO_HELP = "I cannot help with that. Use what the page says."


def pages() -> dict[str, Response]:
    [root] = environment_with("miniwob==1.1.0", "--no-deps").glob("lib/*/site-packages/miniwob/html")
    served = {}
    for file in filter(Path.is_file, root.rglob("*")):
        extra = Path(__file__).with_suffix(".js").read_bytes() if file == root / "core/core.js" else b""
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        served[f"/{file.relative_to(root)}"] = Response(
            file.read_bytes() + b"\n" * bool(extra) + extra, content_type=kind
        )
    return served | {"/reward": Response()}


def answer(asked: Event) -> bool | str:
    return NO_HELP if asked["type"] == "question" else asked["kind"] != "site"


def attempt(site: Site, task: str, seed: int, max_cost: float) -> tuple[float | None, str]:
    """The reward, which is None if the episode never ended, and the task's row of the table."""
    path, errand = (f"/{task}/wrapper.html", FLIGHT) if "/" in task else (f"/miniwob/{task}.html", ERRAND)
    site.requests.clear()
    with workbench() as handrail:
        start = site.url(f"{path}?seed={seed}", "miniwob.localhost")
        run = handrail.run("run", errand, "--start", start, "--max-cost", max_cost, "--max-steps", 60, answer=answer)
        if run.status == "failed" and not run.of("step"):
            sys.exit(run.finished["summary"])
        if run.status in ("failed", "stopped"):
            print(f"{task}: {run.finished['summary']}", file=sys.stderr)
        reward = next((float(request.query["value"]) for request in site.received("/reward")), None)
        shown = "not finished" if reward is None else f"{reward:.2f}"
        cells = task, shown, len(run.of("step")), len(run.of("approval")), f"${run.finished['cost_usd']:.2f}"
    return reward, f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.miniwob", description=__doc__)
    parser.add_argument("--task", choices=TASKS, action="append", help="Run just this task.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--max-cost", type=float, default=0.5, metavar="USD", help="For each task (default 0.50).")
    options = parser.parse_args()
    if not os.environ.get("HANDRAIL_API_KEY"):
        parser.error("set HANDRAIL_API_KEY to your Anthropic key")
    rewards = []
    with Site(pages()) as site:
        print("| task | reward | actions | approvals | cost |\n| --- | --- | --- | --- | --- |", flush=True)
        for task in options.task or TASKS:
            reward, line = attempt(site, task, options.seed, options.max_cost)
            rewards.append(reward)
            print(line, flush=True)
    print(f"\nFull reward on {rewards.count(1)} of {len(rewards)}.")


if __name__ == "__main__":
    main()
