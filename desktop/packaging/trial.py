"""`python -m desktop.packaging.trial PROGRAM` tries an installed Handrail: the practice errand, then the window."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

SECONDS_FOR_THE_ERRAND, SECONDS_FOR_THE_WINDOW, SECONDS_TO_STAY_OPEN = 180, 60, 3


@contextmanager
def _started(program: Path, *arguments: str, patience: float) -> Iterator[tuple["subprocess.Popen[str]", Path]]:
    """In a data folder of its own, away from the source."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home, pipe = Path(folder, "home"), subprocess.PIPE
        env = os.environ | {"HANDRAIL_HOME": str(home)}
        command = [str(program.absolute()), *arguments]
        with subprocess.Popen(command, cwd=folder, env=env, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
            deadline = threading.Timer(patience, process.kill)
            deadline.start()
            try:
                yield process, home
            finally:
                deadline.cancel()
                process.kill()


def practice(program: Path) -> None:
    with _started(program, "practice", "--json", patience=SECONDS_FOR_THE_ERRAND) as (process, _):
        assert process.stdin and process.stdout
        events = []
        for event in map(json.loads, process.stdout):
            events.append(event)
            if event["type"] == "approval":
                yes = {"type": "answer", "run": event["run"], "approval": event["approval"], "allow": True}
                print(json.dumps(yes), file=process.stdin, flush=True)
        approvals = sum(event["type"] == "approval" for event in events)
        if process.wait() or approvals != 1:
            sys.exit(f"The practice errand asked {approvals} times and exited with {process.returncode}: {events[-2:]}")


def window(program: Path) -> None:
    with _started(program, patience=SECONDS_FOR_THE_WINDOW) as (process, home):
        # The store is opened only once the window has been shown.
        while process.poll() is None and not (home / "handrail.db").exists():
            time.sleep(0.1)
        time.sleep(SECONDS_TO_STAY_OPEN)
        logs = "".join(path.read_text(encoding="utf-8") for path in home.rglob("*.log"))
        if process.poll() is not None or "ImportError" in logs or "ModuleNotFound" in logs or " ERROR " in logs:
            sys.exit(f"The window did not open cleanly.\n{logs}")


def main(program: Path) -> None:
    practice(program)
    window(program)
    print("The practice errand was done after one approval, and the window opened.")


if __name__ == "__main__":
    typer.run(main)
