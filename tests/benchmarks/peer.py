"""browser-use on a course, in an environment of its own."""

import json
import os
import subprocess
import time
from pathlib import Path

from tests.benchmarks.bench import Memory, environment_with, workbench
from tests.benchmarks.courses import Course
from tests.benchmarks.scripted import Timing

PEER = "browser-use==0.13.14"
OFFLINE = dict.fromkeys(("ANONYMIZED_TELEMETRY", "BROWSER_USE_CLOUD_SYNC", "BROWSER_USE_VERSION_CHECK"), "false")


def peer_on(course: Course) -> Timing:
    python = environment_with(PEER) / "bin/python"
    with workbench() as bench, course.site:
        result = bench.folder / "times.json"
        given = [bench.env["HANDRAIL_BROWSER"], course.site.url(), json.dumps(course.moves), result]
        places = dict.fromkeys(("HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(bench.folder))
        env = {"PATH": os.environ["PATH"], **OFFLINE, **places}
        command = [python, "-I", Path(__file__).with_name("peer_agent.py"), *given]
        began = time.time()
        process = subprocess.Popen(command, env=env, cwd=bench.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        memory = Memory(process)
        try:
            log = process.communicate()[0].decode()
        finally:
            process.terminate()
        assert result.exists() and course.was_run(), f"browser-use left the course:\n{log[-3000:]}"
        called, answered = json.loads(result.read_text())
    steps = [later - earlier for earlier, later in zip(answered, called[1:], strict=False)]
    return Timing(called[0] - began, steps, memory.megabytes, called[0] - began)
