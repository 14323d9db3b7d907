"""The real program under Xvfb, with a window manager and a tray, used only through xdotool."""

import os
import signal
import sys
from contextlib import ExitStack
from datetime import timedelta

from browser.protocol.errand import Errand
from browser.protocol.events import Approval
from desktop.service import schedule_editing
from desktop.service.scheduler import is_running
from desktop.store.schedules import Schedule
from desktop.system.clock import local_now
from policies.schedule.triggers import Once
from tests.support.cli import ROOT
from tests.support.desk import running, until
from tests.support.gym import offer_class, press_yes

OTHER_PROGRAM = """from PySide6.QtWidgets import QApplication, QLineEdit
app = QApplication([]); letter = QLineEdit(windowTitle="A letter"); letter.show(); app.exec()"""
TRAY_ICON = (1585, 16)


def started(store, process):
    """The ids of such processes that this data folder has had."""
    return {int(log.stem.rpartition("-")[2]) for log in store.home.glob(f"logs/{process}-*.log")}


def test_a_scheduled_errand_outlives_the_service_and_the_window_and_is_answered_from_the_tray(
    tray, store, site, claude
):
    def window(title):
        return tray.xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()

    def in_front():
        return tray.xdotool("getactivewindow", "getwindowname").strip()

    def click_tray():
        return tray.xdotool("mousemove", *TRAY_ICON, "click", 1, "sleep", 0.5) or in_front() == "Go ahead and pay?"

    store.save_settings(welcomed=True)
    with running(sys.executable, "-m", "desktop", cwd=ROOT) as handrail, ExitStack() as afterwards:
        until(lambda: in_front() == "Handrail", "the window", 90)
        errand, now = Errand(task="Book Tuesday's yoga", start=offer_class(site, claude, 15)), local_now()
        soon = Once(at=(now + timedelta(seconds=1)).replace(tzinfo=None))
        schedule_editing.save(store, Schedule(id="yoga", errand=errand, trigger=soon), None, now)
        until(lambda: is_running(store), "the service", 90)
        tray.xdotool("key", "alt+F4")
        until(lambda: not window("Handrail"), "the window to close")
        with running(sys.executable, "-c", OTHER_PROGRAM):
            until(lambda: in_front() == "A letter", "the other program")
            fronts = set()

            def has_asked():
                fronts.add(in_front())
                return [run for run in store.runs() if store.journal(run.id).read(Approval)]

            [run] = until(has_asked, "the errand to ask", 120)
            [service] = started(store, "service")
            os.kill(service, signal.SIGKILL)
            until(lambda: started(store, "service") - {service} and is_running(store), "a new service", 90)
            tray.xdotool("sleep", 1)
            handrail.kill()
            [reopened] = until(lambda: started(store, "window") - {handrail.pid}, "a new window", 90)
            afterwards.callback(lambda: until(lambda: not is_running(store), "the service to quit with the app", 60))
            afterwards.callback(os.kill, reopened, signal.SIGTERM)
            assert fronts | {in_front()} == {"A letter"}
            assert not site.writes

            until(click_tray, "the approval", 90)
            until(lambda: press_yes(tray) or site.writes, "the yes to be taken")
            until(lambda: store.run(run.id).status == "done", "the errand to end", 60)
        assert (len(site.writes), len(store.runs()), len(started(store, "worker"))) == (1, 1, 1)
