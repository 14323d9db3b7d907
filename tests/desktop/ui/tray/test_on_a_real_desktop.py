"""The real program under Xvfb, with a window manager and a tray, used only through xdotool."""

import sys
from datetime import timedelta
from pathlib import Path

from browser.protocol.errand import Errand
from browser.protocol.events import Approval
from desktop.service import schedule_editing
from desktop.service.scheduler import is_running
from desktop.store.schedules import Schedule
from desktop.system.clock import local_now
from policies.schedule.triggers import Once
from tests.support.cli import ROOT
from tests.support.desk import running, until
from tests.support.gym import offer_class

OTHER_PROGRAM = """from PySide6.QtWidgets import QApplication, QLineEdit
app = QApplication([]); letter = QLineEdit(windowTitle="A letter"); letter.show(); app.exec()"""
IMPATIENT = """from desktop.ui.tray import afresh; afresh.QUIET_MS = 200
from desktop.__main__ import main; main()"""
TRAY_ICON = (1585, 16)


def test_a_scheduled_errand_starts_with_the_window_closed_and_is_answered_from_the_tray(tray, store, site, claude):
    def window(title):
        return tray.xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()

    def in_front():
        return tray.xdotool("getactivewindow", "getwindowname").strip()

    def press_yes():
        # The button takes a click only once the dialog has been in front for a moment.
        for dialog in window("Go ahead and pay."):
            size = dict(line.split("=") for line in tray.xdotool("getwindowgeometry", "--shell", dialog).split())
            corner = int(size.get("WIDTH", 60)) - 60, int(size.get("HEIGHT", 40)) - 40
            tray.xdotool("mousemove", "--window", dialog, *corner, "click", 1, "sleep", 0.5)
        return site.writes

    store.save_settings(welcomed=True)
    with running(sys.executable, "-m", "desktop", cwd=ROOT) as handrail:
        until(lambda: in_front() == "Handrail" and (store.home / "scheduler.lock").exists(), "the window", 90)
        tray.xdotool("key", "alt+F4")
        until(lambda: not window("Handrail"), "the window to close")
        with running(sys.executable, "-c", OTHER_PROGRAM):
            until(lambda: in_front() == "A letter", "the other program")
            errand, now = Errand(task="Book Tuesday's yoga", start=offer_class(site, claude, 15)), local_now()
            soon = Once(at=(now + timedelta(seconds=1)).replace(tzinfo=None))
            schedule_editing.save(store, Schedule(id="yoga", errand=errand, trigger=soon), None, now)
            fronts = set()

            def has_asked():
                fronts.add(in_front())
                return [run for run in store.runs() if store.journal(run.id).read(Approval)]

            [run] = until(has_asked, "the errand to ask", 120)
            tray.xdotool("sleep", 1)
            assert fronts | {in_front()} == {"A letter"}
            assert not site.writes

            tray.xdotool("mousemove", *TRAY_ICON, "click", 1)
            until(lambda: in_front() == "Go ahead and pay?", "the approval")
            until(press_yes, "the yes to be taken")
            until(lambda: store.run(run.id).status == "done", "the errand to end", 60)
        assert len(site.writes) == 1
        assert handrail.poll() is None


def test_it_starts_afresh_in_the_tray_once_the_window_is_closed_and_nothing_would_be_lost(tray, store):
    def in_front():
        return tray.xdotool("getactivewindow", "getwindowname").strip()

    def restarted():
        return "--background" in Path(f"/proc/{handrail.pid}/cmdline").read_text()

    def reopen():
        tray.xdotool("mousemove", *TRAY_ICON, "click", 1)
        until(lambda: in_front() == "Handrail", "the window")

    store.save_settings(welcomed=True)
    with running(sys.executable, "-c", IMPATIENT, cwd=ROOT) as handrail:
        until(lambda: in_front() == "Handrail" and is_running(store), "the window", 90)
        tray.xdotool("type", "Half a thought")
        tray.xdotool("key", "alt+F4", "sleep", 1.5)
        assert not restarted(), "the half-written errand would be lost"

        reopen()
        tray.xdotool("key", "ctrl+a", "BackSpace", "sleep", 1)
        assert not restarted(), "the window is open"

        tray.xdotool("key", "alt+F4")
        until(restarted, "the fresh start")
        until(lambda: is_running(store), "the schedules", 60)
        assert not tray.xdotool("search", "--onlyvisible", "--name", "^Handrail$")
        until(lambda: tray.xdotool("mousemove", *TRAY_ICON, "click", 1, "sleep", 0.5) or in_front() == "Handrail", "it")
