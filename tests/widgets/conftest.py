import pytest

from tests.support.npm import HERE, MODULES, install, run
from tests.support.site import Response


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
