"""Measures what Handrail uses while it waits in the tray. Linux only.

python -m tests.benchmarks.idle [SECONDS for each measurement]
"""

import os
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from desktop.runs.apart_engine import LINGER_SECONDS
from desktop.ui.tray.afresh import QUIET_MS

from browser.protocol.errand import Errand
from desktop.service import schedule_editing
from desktop.store.schedules import Schedule, Schedules
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.schedule.triggers import FileLands, Once, PageWatch, Trigger, Weekly
from tests.support import desk, machine
from tests.support.claude import KEY, Claude
from tests.support.gym import offer_class
from tests.support.site import Site

SETTLING_SECONDS = LINGER_SECONDS + QUIET_MS / 1000 + 15
"""Until the engine's process has left, and any fresh start is over."""


def family(pid: int) -> list[int]:
    listed = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for children in listed for child in children for each in family(int(child)))]


def cpu_seconds(pid: int) -> float:
    """With that of the children that have ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, *names: str) -> float:
    lines = (line.split() for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines())
    return sum(int(line[1]) for line in lines if line[0].rstrip(":") in names) * 1024 / 1e6


def measure(name: str, pid: int, claude: Claude, seconds: float) -> None:
    time.sleep(SETTLING_SECONDS)
    calls, before = len(claude.requests), cpu_seconds(pid)
    time.sleep(seconds)
    core = 100 * (cpu_seconds(pid) - before) / seconds
    memory = f"{megabytes(pid, 'Rss'):.0f} MB | {megabytes(pid, 'Anonymous'):.0f} MB"
    print(f"| {name} | {core:.2f}% | {memory} | {len(family(pid)) - 1} | {len(claude.requests) - calls} |", flush=True)


def schedule(store: Store, name: str, trigger: Trigger, start: str) -> None:
    draft = Schedule(id=name, errand=Errand(task="Look at the class", start=start), trigger=trigger)
    schedule_editing.save(store, draft, None, local_now())


def isolate(folder: Path, claude: Claude, display: desk.Display) -> None:
    os.environ.update(
        display.env,
        HANDRAIL_HOME=str(folder / "home"),
        HANDRAIL_BROWSER=str(machine.confine(machine.prepare(), folder)),
        HANDRAIL_API_URL=claude.url,
        HANDRAIL_API_KEY=KEY,
        XDG_CONFIG_HOME=str(folder / "config"),
        DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder / 'no-bus'}",
        PYTHON_KEYRING_BACKEND="keyring.backends.fail.Keyring",
    )


def through_a_day(folder: Path, site: Site, claude: Claude, display: desk.Display, seconds: float) -> None:
    store, page, now = Store(), offer_class(site, claude, 15), local_now()
    claude.driver[:] = ["The class is on."]
    store.save_settings(welcomed=True)
    (folder / "inbox").mkdir()
    schedule(store, "folder", FileLands(folder=str(folder / "inbox")), page)
    for day in range(7):
        schedule(store, f"day{day}", Weekly(days=(day,), at=(now - timedelta(hours=1)).time()), page)
    print("| Idle | One core | Resident | Of which its own heap | Other processes | Model calls |")
    print("| --- " * 6 + "|")
    with desk.running(sys.executable, "-m", "desktop", "--background") as app:
        desk.until((store.home / "scheduler.lock").exists, "the scheduler", 120)
        measure("After starting", app.pid, claude, seconds)
        schedule(store, "watch", PageWatch(url=page, phrase="Free places", minutes=60), page)
        desk.until(lambda: Schedules(store).get("watch").seen, "a look at the page", 120)
        measure("After a look at a watched page", app.pid, claude, seconds)
        schedule(store, "once", Once(at=(local_now() + timedelta(seconds=2)).replace(tzinfo=None)), page)
        desk.until(lambda: any(run.status != "running" for run in store.runs()), "an errand", 180)
        measure("After an errand", app.pid, claude, seconds)
        subprocess.run([sys.executable, "-m", "desktop"], check=True)
        desk.until(lambda: display.xdotool("getactivewindow", "getwindowname").strip() == "Handrail", "the window")
        for place in range(1, 6):
            display.xdotool("sleep", 1, "key", f"ctrl+{place}")
        measure("With the window open, after a visit to every page", app.pid, claude, seconds)
        display.xdotool("key", "alt+F4")
        measure("After that window was closed", app.pid, claude, seconds)


def main(seconds: float) -> None:
    claude = Claude()
    with tempfile.TemporaryDirectory() as folder, Site() as site, desk.private_display() as display, display.tray():
        isolate(Path(folder), claude, display)
        through_a_day(Path(folder), site, claude, display, seconds)


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
