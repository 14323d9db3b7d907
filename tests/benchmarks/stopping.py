"""How long Stop takes, while Claude is thinking and while the browser waits: `python -m tests.benchmarks.stopping`."""

import threading
import time
from contextlib import closing

from tests.benchmarks.bench import workbench
from tests.support.claude import KEY, Claude, Reply, act
from tests.support.desk import until
from tests.support.site import Site
from tests.support.workers import SHOP


def seconds_to_stop(turn):
    with workbench() as handrail, Site() as site, closing(Claude()) as claude:
        handrail.env |= {"HANDRAIL_API_URL": claude.url, "HANDRAIL_API_KEY": KEY}
        claude.script(turn)
        run = handrail.start("run", "Book it", "--start", site.page(SHOP))
        run.until("started")
        until(lambda: claude.turns, "the first turn")
        time.sleep(0.5)
        began = time.monotonic()
        run.send("stop")
        run.until("finished")
        return time.monotonic() - began


if __name__ == "__main__":
    for doing, turn in {"thinking": Reply(hold=threading.Event()), "waiting": act("wait", duration=30)}.items():
        print(doing, *(f"{seconds_to_stop(turn):.2f} s" for _ in range(2)))
