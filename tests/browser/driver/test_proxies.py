"""Every client behind a proxy. Where a test needs a far-away server, a *.localhost name is taken for one."""

import os
import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import HTTPServer, SimpleHTTPRequestHandler
from urllib.request import Request

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from browser.agent.key_check import check_key
from browser.driver import proxies
from browser.driver.proxies import as_chromium_reads_them, proxy_for, proxy_trouble
from browser.protocol.failures import RunError
from desktop.agents.outside import AgentError
from desktop.agents.partners import read_card
from desktop.agents.plug_link import PlugLink
from desktop.away.failures import AwayError
from desktop.away.web import fetching
from desktop.store.settings import Settings
from tests.support.claude import KEY
from tests.support.socks import Socks

FAR = "https://api.example/v1"


@pytest.fixture(autouse=True)
def no_proxy_yet(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def socks(monkeypatch):
    monkeypatch.setattr(proxies, "is_loopback", lambda host: host == "127.0.0.1")
    with Socks() as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks://{proxy.address}/")
        yield proxy


@pytest.mark.parametrize(
    ("settings", "url", "proxy"),
    [
        ({}, FAR, None),
        ({"all": "socks://gate:9/"}, FAR, "socks5://gate:9"),
        ({"all": "socks5h://ana:pw@gate"}, FAR, "socks5://ana:pw@gate:1080"),
        ({"all": "socks://gate:9", "https": "web:8080"}, FAR, "http://web:8080"),
        ({"socks": "http://gate:9"}, FAR, "socks5://gate:9"),
        ({"http": "web:8080"}, FAR, None),
        ({"all": "web:1"}, "http://127.0.0.1:8/", None),
        ({"all": "web:1"}, "https://[::1]/", None),
        ({"all": "ftp://web:1"}, "https://shop.localhost/", None),
        ({"all": "web:1", "no": "other.example, api.example"}, FAR, None),
        ({"all": "web:1", "no": "*.example"}, FAR, None),
        ({"all": "web:1", "no": "192.0.2.0/24"}, "https://192.0.2.7/", None),
        ({"all": "web:1", "no": "192.0.2.0/24,pi.example"}, FAR, "http://web:1"),
    ],
)
def test_the_proxy_for_an_address(monkeypatch, settings, url, proxy):
    for name, value in settings.items():
        monkeypatch.setenv(f"{name}_proxy", value)
    assert proxy_for(url) == proxy


@pytest.mark.parametrize("setting", ["ftp://ana:secret@gate", "socks5://", "http://gate:port", "http://[gate"])
def test_an_unusable_proxy_is_explained_and_not_gone_round(monkeypatch, setting):
    monkeypatch.setenv("ALL_PROXY", setting)
    with pytest.raises(RunError) as raised:
        proxy_for(FAR)
    assert str(raised.value) == proxies.UNUSABLE


def test_a_set_up_script_is_named_until_a_proxy_is_given(monkeypatch):
    monkeypatch.setenv("auto_proxy", "http://office.example/proxy.pac")
    assert "PAC" in proxy_trouble(FAR) and not proxy_trouble("http://127.0.0.1/")
    monkeypatch.setenv("HTTPS_PROXY", "http://ana:secret@gate:8080")
    assert "the proxy gate," in proxy_trouble(FAR)


def test_chromium_is_told_of_socks_in_its_own_way():
    given = {"ALL_PROXY": "socks5h://ana:secret@gate:9/", "http_proxy": "web:1", "no_proxy": "socks.example"}
    assert as_chromium_reads_them(given) == {
        "SOCKS_SERVER": "gate:9",
        "http_proxy": "web:1",
        "no_proxy": "socks.example",
    }


async def test_claude_is_reached_through_socks_and_loopback_directly(claude, socks, monkeypatch):
    await check_key(KEY, Settings().model)
    assert not socks.asked
    monkeypatch.setenv("HANDRAIL_API_URL", claude.url.replace("127.0.0.1", "api.localhost"))
    await check_key(KEY, Settings().model)
    assert socks.asked == ["api.localhost"] and len(claude.requests) == 2

    # This proxy hangs up on a name that it does not lead to.
    monkeypatch.setenv("HANDRAIL_API_URL", claude.url.replace("127.0.0.1", "localhost"))
    with pytest.raises(RunError, match=r"cannot reach Anthropic.*the proxy 127\.0\.0\.1"):
        await check_key(KEY, Settings().model)


async def test_plugs_and_partners_are_reached_through_socks(socks, site):
    with pytest.raises(AgentError):
        await read_card("Inn", {"url": site.url("/", "partner.localhost"), "token": ""})
    with pytest.raises(AgentError):
        await PlugLink("Notes", {"url": site.url("/mcp", "plug.localhost"), "token": ""}).tools()
    assert set(socks.asked) == {request.host for request in site.requests} == {"partner.localhost", "plug.localhost"}


@pytest.fixture
def feed(tmp_path, monkeypatch):
    """The port of an https server that can prove itself to be feed.localhost."""
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=feed"),
        datetime.now(UTC),
    )
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    certificate = certificate.add_extension(x509.SubjectAlternativeName([x509.DNSName("feed.localhost")]), False)
    pem, file = serialization.Encoding.PEM, tmp_path / "feed.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + certificate.sign(key, hashes.SHA256()).public_bytes(pem))
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    (tmp_path / "busy.ics").write_text("BEGIN:VCALENDAR")
    with HTTPServer(("127.0.0.1", 0), lambda *given: SimpleHTTPRequestHandler(*given, directory=tmp_path)) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server.server_port
        server.shutdown()


def test_calendars_and_the_phone_go_through_socks_and_still_check_the_certificate(socks, feed, site, monkeypatch):
    def fetch(url):
        with fetching(Request(url), 5, lambda status: AwayError(str(status))) as answer:
            return answer.read()

    monkeypatch.setenv("http_proxy", f"http://{socks.address}")
    assert b"Near" in fetch(site.page("Near", host="127.0.0.1"))
    assert fetch(f"https://feed.localhost:{feed}/busy.ics") == b"BEGIN:VCALENDAR"
    with pytest.raises(AwayError, match="could not prove"):
        fetch(f"https://other.localhost:{feed}/busy.ics")
    assert socks.asked == ["feed.localhost", "other.localhost"]
    socks.shutdown()
    socks.server_close()
    with pytest.raises(AwayError, match="cannot be reached"):
        fetch(f"https://feed.localhost:{feed}/busy.ics")
