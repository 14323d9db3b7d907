"""`python -m desktop.packaging` makes the installer for the system that it runs on."""

import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from desktop.packaging import debian, macos, windows
from desktop.packaging.release import ROOT, BuildError, version
from desktop.system.assistant_setup import write_bundle


def main(out: Annotated[Path, typer.Option(help="Where the app and its installer go.")] = ROOT / "dist") -> None:
    """Build the app with PyInstaller, then this system's installer."""
    system, out = {"win32": windows, "darwin": macos}.get(sys.platform, debian), out.resolve()
    try:
        system.check_tools()
        with tempfile.TemporaryDirectory(prefix="handrail-build-") as scratch:
            _freeze(out, Path(scratch, "frozen"))
            installer = system.make_installer(out / system.APP, version(), out, Path(scratch))
        write_bundle(out / f"Handrail-{version()}-{sys.platform}.mcpb", [system.INSTALLED, "mcp"])
    except BuildError as error:
        sys.exit(str(error))
    print(f"{installer} ({installer.stat().st_size / 1e6:.0f} MB)")


def _freeze(out: Path, scratch: Path) -> None:
    if not find_spec("PyInstaller"):
        raise BuildError("PyInstaller is not installed. Run: uv run --group packaging python -m desktop.packaging")
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={scratch}"]
    if subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "build.spec"], check=False).returncode:
        raise BuildError("PyInstaller failed, so no installer was made.")


if __name__ == "__main__":
    typer.run(main)
