"""Browsers that will not start, or start in a cage. Each is a script around the real Chromium."""

import os
import shlex

import pytest

from browser.driver import installed
from browser.driver.launch import launch
from browser.protocol import actions
from browser.protocol.failures import RunError
from tests.support.site import Response
from tests.support.visit import visiting

pytestmark = pytest.mark.slow
WITH_NO_WAY_TO_A_SANDBOX = """for switch; do shift; [ "$switch" = --no-sandbox ] || set -- "$@" "$switch"; done
set -- "$@" --disable-namespace-sandbox --disable-setuid-sandbox"""


@pytest.fixture
def browser(tmp_path):
    def make(name, first):
        (path := tmp_path / name).write_text(f'#!/bin/sh\n{first}\nexec {shlex.quote(real)} "$@"\n')
        path.chmod(0o755)
        return path

    real = os.environ["HANDRAIL_BROWSER"]
    return make


async def test_a_browser_that_is_denied_its_sandbox_is_explained_and_never_run_without(browser, monkeypatch):
    monkeypatch.setenv("HANDRAIL_BROWSER", str(browser("caged", WITH_NO_WAY_TO_A_SANDBOX)))
    with pytest.raises(RunError) as raised:
        async with launch():
            pass
    assert str(raised.value) == installed.NO_SANDBOX


async def test_a_broken_browser_gives_way_to_a_snap_whose_files_pass_through_its_own_folder(
    browser, tmp_path, monkeypatch
):
    found = [browser("broken", "exit 1"), browser("snap-like", "# /snap/bin/chromium")]
    monkeypatch.setattr("browser.driver.launch.find_browsers", lambda: found)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    (left := tmp_path / "snap/chromium/common/handrail-99999999-crashed").mkdir(parents=True)
    async with visiting(tmp_path / ".hidden") as visit:
        chromium = visit.door.tabs.chromium
        assert [*chromium.passed_over, chromium.executable] == found
        visit.site.pages["/proof.txt"] = Response("ticket", headers={"Content-Disposition": "attachment"})
        await visit.open("<a href=/proof.txt>Get</a> <label>Add proof <input id=proof type=file></label>")
        await visit.click("Get")
        [kept] = visit.door.tabs.downloaded
        await visit.do(actions.Upload(await visit.ref("Add proof"), (kept,)))
        kept.unlink()
        assert await visit.state("proof.files[0].text()") == "ticket"
        assert len(list(left.parent.glob("*/*/proof.txt"))) == 1
    assert not list(left.parent.iterdir())
