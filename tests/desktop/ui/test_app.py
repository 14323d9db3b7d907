"""The app as a process."""

import subprocess
import sys

from tests.support.cli import ROOT
from tests.support.desk import running, until

SLOW = ("pydantic", "sqlalchemy", "playwright", "anthropic", "keyring", "PIL")


def test_the_window_waits_for_no_slow_import():
    code = f"import sys, desktop.__main__, desktop.ui.app; print([name for name in {SLOW} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"


def test_a_second_launch_leaves_one_window_and_a_signal_ends_it_cleanly(display, home):
    def windows():
        return display.xdotool("search", "--onlyvisible", "--name", "^Handrail$").split()

    command = [sys.executable, "-m", "desktop"]
    with running(*command, cwd=ROOT, stderr=subprocess.PIPE) as first:
        until(lambda: windows() and (home / "handrail.db").exists(), "the window and its store")
        assert subprocess.run(command, cwd=ROOT, timeout=60).returncode == 0
        assert len(windows()) == 1
        first.terminate()
        assert first.wait(60) == 0
        assert "Traceback" not in first.stderr.read()
