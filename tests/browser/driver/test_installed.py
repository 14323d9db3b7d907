"""Finding browsers, and Playwright's real downloader against a server on loopback."""

import io
import sys
import zipfile

import pytest

from browser.driver import installed
from browser.driver.installed import fetch_browser, find_browsers
from browser.protocol.failures import RunError
from tests.support.site import Response

SNAP = '#!/bin/sh\nexec /snap/bin/chromium "$@"'


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Puts a program on a PATH that holds no other."""

    def install(name, script="#!/bin/sh"):
        (path := tmp_path / name).write_text(script)
        path.chmod(0o755)
        return path

    monkeypatch.delenv("HANDRAIL_BROWSER")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return install


def archive():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as files:
        for name in ("chrome-linux64/chrome", "chrome-linux-arm64/chrome", "chrome-linux/chrome", "ffmpeg-linux"):
            files.writestr(name, "#!/bin/sh\n")
    return packed.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the system's own browsers are found too")
def test_browsers_are_listed_once_with_a_snap_last_unless_one_is_chosen(programs, tmp_path, monkeypatch):
    chrome, snap, edge = programs("google-chrome"), programs("chromium-browser", SNAP), programs("microsoft-edge")
    (tmp_path / "google-chrome-stable").symlink_to(chrome)
    assert find_browsers() == [chrome, edge, snap]
    monkeypatch.setenv("HANDRAIL_BROWSER", "microsoft-edge")
    assert find_browsers() == [edge]
    monkeypatch.setenv("HANDRAIL_BROWSER", "missing")
    assert find_browsers() == []


def test_a_download_that_breaks_off_leaves_no_browser_and_can_be_made_again(programs, site, monkeypatch):
    other, whole = programs("chromium"), archive()
    answer = Response(whole[:200], headers={"Content-Length": str(len(whole)), "Connection": "close"})
    monkeypatch.setattr(site, "answer", lambda request: site.requests.append(request) or answer)
    monkeypatch.setenv("PLAYWRIGHT_DOWNLOAD_HOST", site.url("", "127.0.0.1"))
    monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{site.port}")
    with pytest.raises(RunError, match="could not be downloaded"):
        fetch_browser()
    assert site.requests and find_browsers() == [other]

    answer = Response(whole)
    fetched = fetch_browser()
    assert fetched.read_text() == "#!/bin/sh\n" and fetched in find_browsers()

    # As when the computer is switched off during the unpacking.
    (fetched.parents[1] / "INSTALLATION_COMPLETE").unlink()
    assert find_browsers() == [other]


def test_a_socks_proxy_is_named_as_what_stops_a_download(programs, site, monkeypatch):
    monkeypatch.setenv("PLAYWRIGHT_DOWNLOAD_HOST", site.url(""))
    monkeypatch.setattr(installed, "proxy_for", lambda url: f"socks5://127.0.0.1:{site.port}")
    with pytest.raises(RunError, match="SOCKS"):
        fetch_browser()
