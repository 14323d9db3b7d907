"""How Handrail starts another of itself."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def own_command() -> list[str]:
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "desktop"])]


def start_detached(home: Path, *arguments: str, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    """It gets a session of its own, so that neither Ctrl+C nor the death of this process reaches it."""
    process = subprocess.Popen(
        [*own_command(), *arguments],
        env={**os.environ, "HANDRAIL_HOME": str(home)},
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    threading.Thread(target=process.wait, name="reaper", daemon=True).start()
    return process
