"""Where a worker or the service listens. Each keeps a file that says so, which a crash leaves stale."""

from pathlib import Path
from typing import Literal

from desktop.processes.sockets import Channel, connect, is_listening
from policies.plain import Plain

Origin = Literal["app", "serve", "terminal"]
"""Whom a process works for: the app, `schedule serve`, or another command. Quitting one ends only its own."""


class Address(Plain):
    socket: str
    origin: Origin


def service_file(home: Path) -> Path:
    return home / "service.json"


def workers_folder(home: Path) -> Path:
    """Its files are named for their runs."""
    return home / "live"


def publish(file: Path, address: Address) -> None:
    file.parent.mkdir(mode=0o700, exist_ok=True)
    file.write_text(address.model_dump_json(), encoding="utf-8")


def find(file: Path) -> Address | None:
    """None unless that process is alive."""
    try:
        address = Address.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        return None
    return address if is_listening(address.socket) else None


def live_workers(home: Path) -> dict[str, Address]:
    return {file.name: address for file in workers_folder(home).glob("*") if (address := find(file))}


async def reach(file: Path) -> Channel | None:
    return await connect(address.socket) if (address := find(file)) else None
