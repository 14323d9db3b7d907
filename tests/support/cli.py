"""Runs the `handrail` command as a script would: a process, with JSON lines in and out."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

Event = dict[str, Any]
ROOT = Path(__file__).parents[2]


class Run:
    """A `handrail … --json` process. `events` holds what it has printed so far."""

    def __init__(self, command: list[str], env: dict[str, str], folder: Path) -> None:
        self.events: list[Event] = []
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed with the run
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self._errors}
        self.process = subprocess.Popen(command, env=env, cwd=folder, encoding="utf-8", start_new_session=True, **pipes)

    @property
    def id(self) -> str:
        return self.events[0]["run"]

    @property
    def code(self) -> int:
        return self.process.wait()

    @property
    def status(self) -> str:
        return self.finished["status"]

    @property
    def finished(self) -> Event:
        assert self.of("finished"), f"the run never finished: {self.events[-3:]}\n{self.stderr}"
        return self.of("finished")[-1]

    @property
    def stderr(self) -> str:
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    def of(self, *types: str) -> list[Event]:
        return [event for event in self.events if event["type"] in types]

    def read(self) -> Event | None:
        if not (line := self.process.stdout.readline()):
            return None
        self.events.append(json.loads(line))
        return self.events[-1]

    def until(self, *types: str) -> Event:
        while event := self.read():
            if event["type"] in types:
                return event
        raise AssertionError(f"it ended with no {' or '.join(types)}: {self.events[-3:]}\n{self.stderr}")

    def send(self, type: str, **fields: object) -> None:
        self.send_line(json.dumps({"type": type, "run": self.id, **fields}))

    def send_line(self, line: str) -> None:
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def answer(self, asked: Event, reply: bool | str | None) -> None:
        """A boolean answers an approval and text a question. None ends the input, as when nobody is there."""
        if reply is None:
            self.process.stdin.close()
        else:
            self.send("answer", approval=asked["approval"], **{"text" if isinstance(reply, str) else "allow": reply})

    def finish(self, answer: bool | Callable[[Event], bool | str | None] | None = None) -> "Run":
        """Reads to the end. A boolean answers every approval, and leaves a question unanswered."""
        while event := self.read():
            if event["type"] in ("approval", "question") and not self.process.stdin.closed:
                fixed = answer if event["type"] == "approval" else None
                self.answer(event, answer(event) if callable(answer) else fixed)
        self.process.wait()
        return self

    def kill(self) -> None:
        """A crash: the process and its browser's driver end with no chance to tidy up."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def close(self) -> None:
        self.kill()
        for stream in (self.process.stdin, self.process.stdout, self._errors):
            with suppress(BrokenPipeError):
                stream.close()


class Handrail:
    """`env` is laid over the test's own environment."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env: dict[str, str] = {}
        self.program = [sys.executable, "-m", "desktop"]
        self._runs: list[Run] = []

    def call(self, *arguments: object, input: str = "") -> subprocess.CompletedProcess[str]:
        options = {"env": self._env(), "cwd": self.folder, "encoding": "utf-8", "timeout": 180}
        return subprocess.run(self._command(*arguments), input=input, capture_output=True, **options)

    def lines(self, *arguments: object, input: str = "") -> list[Event]:
        done = self.call(*arguments, "--json", input=input)
        assert done.returncode == 0, done.stdout + done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def start(self, *arguments: object) -> Run:
        self._runs.append(Run(self._command(*arguments, "--json"), self._env(), self.folder))
        return self._runs[-1]

    def run(self, *arguments: object, answer: bool | Callable[[Event], bool | str | None] | None = None) -> Run:
        return self.start(*arguments).finish(answer)

    def close(self) -> None:
        for run in self._runs:
            run.close()

    def _command(self, *arguments: object) -> list[str]:
        return [*self.program, *map(str, arguments)]

    def _env(self) -> dict[str, str]:
        return {**os.environ, "PYTHONPATH": str(ROOT), **self.env}
