import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.site import Response

HERE = Path(__file__).parent
MODULES = HERE / "node_modules"


def install():
    """Once for each version of the lock file, however many workers ask."""
    lock, stamp = (HERE / "package-lock.json").read_bytes(), MODULES / ".installed"
    with FileLock(HERE / ".install.lock"):
        if not stamp.exists() or stamp.read_bytes() != lock:
            run(shutil.which("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
            stamp.write_bytes(lock)


def run(*command):
    done = subprocess.run(command, cwd=HERE, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="session")
def bundles(tmp_path_factory):
    """Each script in pages/, with its libraries and their styles."""
    install()
    folder = tmp_path_factory.mktemp("bundles")
    options = "--bundle", "--minify", f"--outdir={folder}", '--define:process.env.NODE_ENV="production"'
    run(MODULES / ".bin/esbuild", *sorted(HERE.glob("pages/*.js*")), *options)
    return folder


@pytest.fixture
def widget(visit, bundles):
    for path in bundles.iterdir():
        kind = "text/css" if path.suffix == ".css" else "text/javascript"
        visit.site.page(Response(path.read_bytes(), content_type=kind), f"/{path.name}")

    async def show(name, html="<div id=app style='width:400px'></div>"):
        style = f"<link rel=stylesheet href=/{name}.css>" if (bundles / f"{name}.css").exists() else ""
        await visit.open(f"{style}{html}<script src=/{name}.js></script>")

    return show
