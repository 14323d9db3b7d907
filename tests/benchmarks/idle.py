"""What all of Handrail's processes use while they wait. Linux only.

python -m tests.benchmarks.idle [SECONDS for each measurement] [ERRANDS] [1 to turn on mail, calendar, phone and webhook]

The errands are typed into the real window and approved there, so under a heap checker this also looks for native
crashes: LD_PRELOAD=libc_malloc_debug.so.0 MALLOC_CHECK_=3 MALLOC_PERTURB_=165 PYTHONMALLOC=malloc_debug
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from datetime import timedelta
from pathlib import Path

from browser.protocol.errand import Errand
from desktop.away.calendars import add_calendar
from desktop.away.phone import pair
from desktop.language.formats import FORMATS
from desktop.runs.workers import SPARE_SECONDS
from desktop.service import schedule_editing
from desktop.service.scheduler import is_running
from desktop.store.schedules import Schedule, Schedules
from desktop.store.store import Store
from desktop.system.clock import local_now
from desktop.vault.vault import KeyringVault
from policies.schedule.triggers import FileLands, MailArrives, PageWatch, Trigger, Webhook, Weekly
from tests.support import desk, machine
from tests.support.claude import KEY, Claude
from tests.support.gym import offer_class, press_yes
from tests.support.mail import Dovecot
from tests.support.phone import Ntfy
from tests.support.site import Site


def processes(home: Path) -> list[Path]:
    """Known by their environment, since workers and the service are not the window's children for long."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if f"HANDRAIL_HOME={home}\0".encode() in (process / "environ").read_bytes():
                found.append(process)
    return found


def cpu_seconds(process: Path) -> float:
    ticks = (process / "stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def proportional_megabytes(process: Path) -> float:
    lines = (line.split() for line in (process / "smaps_rollup").read_text().splitlines())
    return next(int(line[1]) for line in lines if line[0] == "Pss:") * 1024 / 1e6


def measure(name: str, home: Path, claude: Claude, seconds: float) -> None:
    desk.until(lambda: len(processes(home)) == 2, "all but the window and the service to leave", SPARE_SECONDS + 30)
    time.sleep(5)
    ours, calls = processes(home), len(claude.requests)
    before = sum(map(cpu_seconds, ours))
    time.sleep(seconds)
    core = 100 * (sum(map(cpu_seconds, ours)) - before) / seconds
    ours = processes(home)
    memory = sum(map(proportional_megabytes, ours))
    print(f"| {name} | {core:.2f}% | {memory:.0f} MB | {len(ours)} | {len(claude.requests) - calls} |", flush=True)


def schedule(store: Store, name: str, trigger: Trigger, start: str) -> None:
    draft = Schedule(id=name, errand=Errand(task="Look at the class", start=start), trigger=trigger)
    schedule_editing.save(store, draft, None, local_now())


def isolate(folder: Path, claude: Claude, display: desk.Display) -> dict[str, str]:
    os.environ.update(display.env)
    return os.environ | {
        "HANDRAIL_HOME": str(folder / "home"),
        "HANDRAIL_BROWSER": str(machine.confine(machine.prepare(), folder)),
        "HANDRAIL_API_URL": claude.url,
        "HANDRAIL_API_KEY": KEY,
        "PYTHONDONTWRITEBYTECODE": "",  # An installed Handrail is compiled.
        "XDG_CONFIG_HOME": str(folder / "config"),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
        "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
    }


def pay_for_a_class(store: Store, site: Site, claude: Claude, display: desk.Display) -> None:
    page, paid = offer_class(site, claude, 15), len(site.writes) + 1
    display.xdotool("key", "ctrl+n", "sleep", 0.3, "type", f"Book yoga class {paid}")
    display.xdotool("key", "Tab", "type", page)
    display.xdotool("key", "Return")
    desk.until(lambda: press_yes(display) or len(site.writes) == paid, "the yes to be taken", 120)
    desk.until(lambda: store.runs(1)[0].status == "done", "the errand to end", 60)
    display.xdotool("sleep", 0.5, "key", "--repeat", 12, "Tab", "key", f"ctrl+{paid % 5 + 1}", "key", "Tab")


def connect_all(store: Store, page: str, folder: Path, stack: ExitStack) -> dict[str, str]:
    """Gives what the environment needs to reach the keyring."""
    env = {"DBUS_SESSION_BUS_ADDRESS": stack.enter_context(desk.private_keyring(folder)), "PYTHON_KEYRING_BACKEND": ""}
    os.environ.update(env)
    mailbox = stack.enter_context(Dovecot()).new_mailbox().connect(store)
    schedule(store, "mail", MailArrives(mailbox=mailbox.address, sender="club.localhost"), page)
    schedule(store, "hook", Webhook(), page)
    pair(KeyringVault(store), stack.enter_context(Ntfy()).url, None, FORMATS)
    (diary := folder / "diary.ics").write_text("BEGIN:VCALENDAR\nEND:VCALENDAR\n")
    add_calendar(KeyringVault(store), str(diary))
    return env


def through_a_day(
    folder: Path,
    site: Site,
    claude: Claude,
    display: desk.Display,
    seconds: int,
    errands: int,
    connections: ExitStack | None,
) -> None:
    store, page, now = Store(folder / "home"), site.page("<h1>Fully booked</h1>", host="pool.localhost"), local_now()
    env = isolate(folder, claude, display)
    store.save_settings(welcomed=True)
    env |= connect_all(store, page, folder, connections) if connections else {}
    (folder / "inbox").mkdir()
    schedule(store, "folder", FileLands(folder=str(folder / "inbox")), page)
    for day in range(7):
        schedule(store, f"day{day}", Weekly(days=(day,), at=(now - timedelta(hours=1)).time()), page)
    print("| Idle | One core | Proportional memory | Processes | Model calls |")
    print("| --- " * 5 + "|")
    with desk.running(sys.executable, "-m", "desktop", "--background", env=env) as app:
        desk.until(lambda: is_running(store), "the service", 120)
        measure("In the tray, after starting", store.home, claude, seconds)
        schedule(store, "watch", PageWatch(url=page, phrase="Free places", minutes=60), page)
        desk.until(lambda: Schedules(store).get("watch").seen, "a look at the page", 120)
        subprocess.run([sys.executable, "-m", "desktop"], check=True, env=env)
        desk.until(lambda: display.xdotool("getactivewindow", "getwindowname").strip() == "Handrail", "the window")
        for _ in range(errands):
            pay_for_a_class(store, site, claude, display)
        measure(f"Window open, after {errands} errands and a watched page", store.home, claude, seconds)
        display.xdotool("key", "alt+F4")
        measure("In the tray again", store.home, claude, seconds)
        crashed = [log.name for log in store.home.glob("logs/*") if "Fatal Python error" in log.read_text()]
        assert app.poll() is None and not crashed, f"A process crashed: {crashed}"


def main(seconds: int = 60, errands: int = 20, connected: int = 0) -> None:
    claude = Claude()
    with (
        tempfile.TemporaryDirectory() as folder,
        Site() as site,
        desk.private_display() as display,
        display.tray(),
        ExitStack() as stack,
    ):
        through_a_day(Path(folder), site, claude, display, seconds, errands, stack if connected else None)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
