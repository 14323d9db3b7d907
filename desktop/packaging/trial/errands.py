"""The practice errand, by each way in which an errand is run."""

import json
import subprocess
import threading
from contextlib import closing
from datetime import timedelta

import psutil

from browser.protocol.errand import Errand
from browser.protocol.events import Approval
from desktop.packaging.trial.installed import PATIENCE_SECONDS, Installed, kill_family, require, until
from desktop.store.schedules import Schedule, Schedules
from desktop.store.store import Store
from desktop.system.clock import local_now
from policies.schedule.triggers import Once


def in_a_terminal(installed: Installed) -> None:
    command, pipe, events = [installed.console, "practice", "--json"], subprocess.PIPE, []
    with psutil.Popen(command, cwd=installed.folder, env=installed.env, stdin=pipe, stdout=pipe) as terminal:
        (deadline := threading.Timer(PATIENCE_SECONDS, kill_family, [terminal])).start()
        try:
            for event in map(json.loads, terminal.stdout):
                events.append(event)
                if event["type"] == "approval":
                    yes = {"type": "answer", "run": event["run"], "approval": event["approval"], "allow": True}
                    terminal.stdin.write(json.dumps(yes).encode() + b"\n")
                    terminal.stdin.flush()
            code = terminal.wait()
        finally:
            deadline.cancel()
            kill_family(terminal)
    asked = sum(event["type"] == "approval" for event in events)
    require((code, asked) == (0, 1), f"It asked {asked} times and exited with {code}: {events[-2:]}")


def behind_the_window(installed: Installed) -> None:
    """A schedule that is due makes the window start the service, and the service a worker."""
    with installed.window() as window:
        until((installed.home / "handrail.db").exists, "it had made its records", window)
        with closing(Store(installed.home)) as store:
            Schedules(store).save(_due_now())
            run = until(store.runs, "the service had started the errand", window)[0].id
            until(lambda: _approvals(store, run) or not store.is_live(run), "the errand had asked", window)
            require(_has_a_worker_of_its_service(window), f"No worker is waiting for a yes: {store.events(run)[-2:]}")
            installed.call("answer", run, str(_approvals(store, run)[0].approval), "yes")
            until(lambda: not store.is_live(run), "the errand had ended", window)
            outcome = [each.status for each in store.runs()], len(_approvals(store, run))
            require(outcome == (["done"], 1), f"It was not done after one yes: {store.events(run)[-2:]}")


def _due_now() -> Schedule:
    now = local_now().replace(tzinfo=None)
    errand = Errand(task="Practice: book two tickets for Jazz Night", kind="practice")
    return Schedule(id="trial", errand=errand, trigger=Once(at=now), cursor=now - timedelta(minutes=1))


def _approvals(store: Store, run: str) -> list[Approval]:
    return [event for event in store.events(run) if isinstance(event, Approval)]


def _has_a_worker_of_its_service(window: psutil.Process) -> bool:
    services = (child for child in window.children() if "--service" in child.cmdline())
    return any("--worker" in child.cmdline() for service in services for child in service.children())
