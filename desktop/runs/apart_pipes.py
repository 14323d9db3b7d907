"""Starts a child, and passes objects to and from it. Nothing but these two processes can reach the pipes."""

import asyncio
import pickle
import subprocess
from asyncio.subprocess import PIPE, Process
from pathlib import Path
from typing import Literal

from desktop.system.program import own_command

Role = Literal["engine", "glance"]
FLAG = "--apart"
HEADER = 4


async def start_child(role: Role, home: Path) -> Process:
    """It gets a session of its own, so that Ctrl+C reaches only the parent, which then closes it in good order."""
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return await asyncio.create_subprocess_exec(
        *own_command(), FLAG, role, home, stdin=PIPE, stdout=PIPE, start_new_session=True, creationflags=no_console
    )


def packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(HEADER) + body


async def receive(child: Process) -> object | None:
    """None once the child has ended."""
    assert child.stdout
    try:
        size = int.from_bytes(await child.stdout.readexactly(HEADER))
        message: object = pickle.loads(await child.stdout.readexactly(size))
    except asyncio.IncompleteReadError:
        return None
    return message
