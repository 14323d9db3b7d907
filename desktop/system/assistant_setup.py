"""What an assistant needs to be told, to start `handrail mcp`."""

import json
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from desktop.system.program import own_command

SESSION = ("HANDRAIL_HOME", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS")
"""Clients pass on few variables, and on Linux the window and the keyring need these."""


def command() -> list[str]:
    return [*own_command(), "mcp"]


def lines_to_paste() -> str:
    program, *arguments = command()
    env = {name: os.environ[name] for name in SESSION if name in os.environ}
    entry = {"command": program, "args": arguments} | ({"env": env} if env else {})
    return json.dumps({"mcpServers": {"handrail": entry}}, indent=2, ensure_ascii=False)


def write_bundle(path: Path, starts: Sequence[str]) -> None:
    """It holds no Handrail, but starts the installed one, so that both are always of one version."""
    launcher = {"command": "node", "args": ["${__dirname}/launcher.js"]}
    manifest = {
        "manifest_version": "0.3",
        "name": "handrail",
        "display_name": "Handrail",
        "version": version("handrail"),
        "description": "Runs errands on web sites, and asks you before anything is paid, booked or sent.",
        "author": {"name": "Handrail"},
        "icon": "icon.png",
        "server": {"type": "node", "entry_point": "launcher.js", "mcp_config": launcher},
        "tools_generated": True,
        "compatibility": {"platforms": [sys.platform]},
    }
    with ZipFile(path, "w", ZIP_DEFLATED) as bundle:
        bundle.writestr("manifest.json", json.dumps(manifest, indent=2))
        bundle.writestr("command.json", json.dumps([*starts]))
        bundle.write(Path(__file__).with_name("launcher.js"), "launcher.js")
        bundle.writestr("icon.png", files("assets").joinpath("icons/handrail.png").read_bytes())
