"""What every installer needs to know, and the running of the tools that make them."""

import shutil
import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ICON = ROOT / "assets" / "icons" / "handrail.png"
SIGN_WITH = "HANDRAIL_SIGN_WITH"
"""The variable that says what signs: an identity on macOS; a thumbprint or an account's .json file on Windows."""


class BuildError(Exception):
    pass


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])


def tool(name: str, remedy: str, *usual_places: Path) -> str:
    if found := shutil.which(name) or next((str(path) for path in usual_places if path.is_file()), None):
        return found
    raise BuildError(f"{name} was not found. {remedy}")


def run(*command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{(done.stdout + done.stderr)[-4000:]}")
    return done.stdout.strip()
