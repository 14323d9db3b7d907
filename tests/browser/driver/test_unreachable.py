import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from browser.protocol import actions
from browser.protocol.failures import ActionError
from policies.geometry import Point
from tests.support.kept_browser import IN_KEPT_BROWSER
from tests.support.site import Response

pytestmark = IN_KEPT_BROWSER


@pytest.fixture
def self_signed(tmp_path):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=shop"),
        datetime.now(UTC),
    )
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "site.pem").write_bytes(private + draft.sign(key, hashes.SHA256()).public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "site.pem")
    with ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"https://shop.localhost:{server.server_port}/"
        server.shutdown()


async def test_a_bad_certificate_is_explained_and_cannot_be_clicked_through(visit, self_signed):
    await visit.open(f"<a href={self_signed}>Times</a>")
    assert "not secure" in await visit.click("Times")
    with pytest.raises(ActionError, match="error page"):
        await visit.do(actions.Click(Point(400, 500)))
    with pytest.raises(ActionError, match="not secure"):
        await visit.do(actions.Navigate(self_signed))


async def test_a_page_that_fails_can_be_left_by_going_back(visit):
    await visit.open("Welcome")
    visit.site.page(Response(status=500), "/broken")
    with pytest.raises(ActionError, match="answered with an error"):
        await visit.do(actions.Navigate(visit.site.url("/broken")))
    await visit.do(actions.Navigate("back"))
    assert await visit.text() == "Welcome"
