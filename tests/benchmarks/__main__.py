"""Measures speed, memory and price, and prints the tables of docs/speed.md."""

import argparse
import os
from collections.abc import Iterator
from statistics import mean, median

from tests.benchmarks.bare import bare_steps
from tests.benchmarks.courses import heavy_page, small_site
from tests.benchmarks.peer import PEER, peer_on
from tests.benchmarks.pressing_start import after_start
from tests.benchmarks.replay import bookings
from tests.benchmarks.scripted import handrail_on

SMALL_STEPS, HEAVY_STEPS, LONG_STEPS, REPLAYS = 20, 10, 200, 3
FLAT = 1.1
EARLY, LATE = slice(20, 44), slice(LONG_STEPS - 24, LONG_STEPS)
"""Each spans two prunings, since a request grows between one and the next."""


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def head(*cells: str) -> str:
    return f"{row(*cells)}\n{row(*['---'] * len(cells))}"


def compared(what: str, ours: float, theirs: float, most: float) -> str:
    met = "met" if ours / theirs <= most else "missed"
    return row(what, f"{ours:.2f} s", f"{theirs:.2f} s", f"{ours / theirs:.2f}", f"at most {most:.2f}", met)


def speed() -> Iterator[str]:
    small, their_small = handrail_on(small_site(SMALL_STEPS))[0], peer_on(small_site(SMALL_STEPS))
    heavy, their_heavy = handrail_on(heavy_page(HEAVY_STEPS))[0], peer_on(heavy_page(HEAVY_STEPS))
    yield head("", "Handrail", PEER.replace("==", " "), "ratio", "target", "")
    yield compared("Time a step, small site", mean(small.steps), mean(their_small.steps), 0.3)
    yield compared("Time a step, 5,600 elements", mean(heavy.steps), mean(their_heavy.steps), 0.12)
    yield compared("Launch to the first model call", small.first_call, their_small.first_call, 0.5)
    yield compared("Launch to the first call that shows the page", small.launch, their_small.launch, 0.5)
    ours, theirs = heavy.megabytes, their_heavy.megabytes
    figures = f"{ours:.0f} MB", f"{theirs:.0f} MB", f"{ours / theirs:.2f}"
    yield row("Python's peak memory, 5,600 elements", *figures, "under 200 MB", "met" if ours < 200 else "missed")


def floor() -> Iterator[str]:
    yield head(
        "A click that changes the page and sends a request", "Handrail", "bare Playwright", "ratio", "target", ""
    )
    for what, rows, most in (("80 elements", 10, 2), ("5,600 elements", 700, 2.5)):
        ours, bare = handrail_on(heavy_page(SMALL_STEPS, rows))[0].steps, bare_steps(heavy_page(SMALL_STEPS, rows))
        yield compared(what, median(ours), median(bare), most)


def start() -> Iterator[str]:
    cold, (first_call, with_page) = handrail_on(small_site(0))[0], after_start()
    yield head("", "Start in the window", "a cold launch", "ratio", "target", "")
    yield compared("To the first model call", first_call, cold.first_call, 0.3)
    yield compared("To the first call that shows the page", with_page, cold.launch, 0.3)


def replay() -> Iterator[str]:
    ours, theirs = bookings(REPLAYS)
    yield head("Routine replay", "Handrail", "plain Playwright", "ratio", "target", "")
    yield compared("The whole command", median(b.whole for b in ours), median(b.whole for b in theirs), 2)
    yield compared("First page to booking", median(b.on_site for b in ours), median(b.on_site for b in theirs), 2)


def price() -> Iterator[str]:
    pruned, unpruned = handrail_on(small_site(LONG_STEPS))[1], handrail_on(small_site(100), pruning=False)[1]
    yield head("Largest request", "steps 20 to 43", "steps 176 to 199", "target", "")
    sizes = {"Kilobytes": lambda call: call.bytes / 1000, "Tokens, estimated": lambda call: call.tokens.context}
    for what, size in sizes.items():
        early, late = (max(map(size, pruned.turns[steps])) for steps in (EARLY, LATE))
        yield row(
            what, f"{early:,.0f}", f"{late:,.0f}", "flat, within 10%", "met" if late <= early * FLAT else "missed"
        )
    yield ""
    yield head(f"Computed price, {pruned.turns[0].model}", "20 steps", "100 steps", "largest request in 100 steps")
    for what, ledger in (("With pruning", pruned), ("Without pruning", unpruned)):
        largest = max(ledger.turns[:101], key=lambda call: call.bytes)
        size = f"{largest.bytes / 1000:,.0f} kB, {largest.tokens.context:,.0f} tokens"
        yield row(what, f"${ledger.usd(20):.2f}", f"${ledger.usd(100):.2f}", size)


def main() -> None:
    parts = {part.__name__: part for part in (speed, floor, start, replay, price)}
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="Measure just this part.")
    chosen = parser.parse_args().only or parts
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} at the start.")
    for name in chosen:
        print("", *parts[name](), sep="\n", flush=True)


if __name__ == "__main__":
    main()
