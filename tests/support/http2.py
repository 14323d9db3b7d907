"""The tests' site over HTTP/2 and TLS, where all requests to it share one connection."""

import socketserver
import ssl
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.message import Message

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from h2 import config, connection, events

from tests.support.site import HANG_UP, Request

STREAM = "/stream"
"""A request for this is never answered, and keeps the connection busy."""


def _context(folder):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=localhost"),
        datetime.now(UTC),
    )
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1)).sign(
        key, hashes.SHA256()
    )
    pem, file = serialization.Encoding.PEM, folder / "site.pem"
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    context.set_alpn_protocols(["h2"])
    return context


def _converse(site, wire):
    link, asked = connection.H2Connection(config.H2Configuration(client_side=False, header_encoding="utf-8")), {}
    link.initiate_connection()
    while data := wire.recv(65536):
        for event in link.receive_data(data):
            if isinstance(event, events.RequestReceived):
                asked[event.stream_id] = dict(event.headers)
            elif isinstance(event, events.StreamEnded) and (head := asked[event.stream_id])[":path"] != STREAM:
                response = site.answer(Request(head[":method"], "shop.localhost", head[":path"], {}, Message(), b""))
                if response is HANG_UP:
                    return
                link.send_headers(
                    event.stream_id, {":status": str(response.status), "content-type": response.content_type}.items()
                )
                link.send_data(event.stream_id, response.body.encode(), end_stream=True)
        wire.sendall(link.data_to_send())


@contextmanager
def over_http2(site, folder):
    """Gives the address. The browser must be told to accept its certificate."""
    context = _context(folder)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), context.wrap_socket(self.request, server_side=True) as wire:
                _converse(site, wire)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"https://shop.localhost:{server.server_address[1]}/"
        finally:
            server.shutdown()
