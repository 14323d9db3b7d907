import pytest_asyncio

from tests.support.visit import visiting


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def visit(tmp_path_factory):
    async with visiting(tmp_path_factory.mktemp("visit")) as shared:
        yield shared
