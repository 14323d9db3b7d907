import os
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop.processes.scratch import scratch_folder, sweep_scratch
from tests.support.cli import ROOT

CRASH = """import os, pathlib; from desktop.processes.scratch import scratch_folder
with scratch_folder():
    pathlib.Path(os.environ["TMPDIR"], "profile").mkdir()
    os._exit(1)"""


def test_what_a_crash_left_is_swept_and_what_is_in_use_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    (stranger := tmp_path / "handrail.txt").write_text("not Handrail's")
    with scratch_folder():
        in_use = Path(os.environ["TMPDIR"])
        subprocess.run([sys.executable, "-c", CRASH], cwd=ROOT, env={**os.environ, "TMPDIR": str(tmp_path)})
        assert len(list(tmp_path.glob("*/profile"))) == 1
        sweep_scratch()
        assert set(tmp_path.iterdir()) == {in_use, stranger}
    assert (list(tmp_path.iterdir()), os.environ["TMPDIR"]) == ([stranger], str(tmp_path))
