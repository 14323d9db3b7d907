"""How soon the window is on the screen: `uv run python -m tests.benchmarks.window_start [PROGRAM]`."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.support.desk import Display, private_display, running, until

STARTS = 7


def seconds_to_show(command: list[str], display: Display, folder: Path) -> float:
    def shown() -> str:
        return display.xdotool("search", "--onlyvisible", "--name", "^Handrail$")

    own = {"HANDRAIL_HOME": str(folder / "home"), "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}"}
    until(lambda: not shown(), "the last window to go")
    began = time.monotonic()
    with running(*command, env=os.environ | display.env | own):
        until(shown, "the window")
        return time.monotonic() - began


if __name__ == "__main__":
    command = sys.argv[1:] or [sys.executable, "-m", "desktop"]
    with private_display() as display, tempfile.TemporaryDirectory() as folder:
        times = [seconds_to_show(command, display, Path(folder)) for _ in range(STARTS)]
    print(f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, load {os.getloadavg()[0]:.1f}")
