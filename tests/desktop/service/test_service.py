import subprocess
import sys

from tests.support.cli import ROOT

HEAVY = ("PySide6", "playwright", "anthropic")


def test_the_service_loads_no_qt_browser_or_sdk():
    code = (
        f"import sys, desktop.__main__, desktop.cli.schedule; print([name for name in {HEAVY} if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"
