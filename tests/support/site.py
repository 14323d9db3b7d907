"""A web site on loopback that remembers what it was sent. Chromium takes every *.localhost name to it."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

THANKS = "<h1>Thank you</h1><p>Your booking is confirmed. Reference: QX-4821</p>"


@dataclass(frozen=True)
class Request:
    method: str
    host: str
    path: str
    query: dict[str, str]
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    @property
    def form(self) -> dict[str, str]:
        return dict(parse_qsl(self.text, keep_blank_values=True))


@dataclass(frozen=True)
class Response:
    body: str | bytes = ""
    status: int = 200
    content_type: str = "text/html; charset=utf-8"
    headers: dict[str, str] = field(default_factory=dict)


HANG_UP = Response(status=0)
"""The site takes the request, and closes the connection with no answer."""
Page = str | Response | Callable[[Request], "str | Response"]


def redirect(address: str, status: int = 303) -> Response:
    return Response(status=status, headers={"Location": address})


class Site:
    """`pages` is keyed by "/path" or "host/path". An unknown GET is a 404, and an unknown write gets `THANKS`."""

    def __init__(self, pages: dict[str, Page] | None = None) -> None:
        self.pages: dict[str, Page] = dict(pages or {})
        self.requests: list[Request] = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def url(self, path: str = "/", host: str = "shop.localhost") -> str:
        return f"http://{host}:{self.port}{path}"

    def page(self, html: Page, path: str = "/", host: str = "shop.localhost") -> str:
        """Serves `html` at `path`, and gives its address."""
        self.pages[path] = html
        return self.url(path, host)

    def received(self, path: str | None = None, method: str | None = None, host: str | None = None) -> list[Request]:
        return [
            r for r in self.requests if path in (None, r.path) and method in (None, r.method) and host in (None, r.host)
        ]

    @property
    def writes(self) -> list[Request]:
        return [request for request in self.requests if request.method not in ("GET", "HEAD", "OPTIONS")]

    async def wait_for(self, path: str, count: int = 1, seconds: float = 30) -> list[Request]:
        deadline = time.monotonic() + seconds
        while len(found := self.received(path)) < count:
            assert time.monotonic() < deadline, f"{path} was asked for {len(found)} times, not {count}"
            await asyncio.sleep(0.02)
        return found

    def answer(self, request: Request) -> Response:
        if request.path != "/favicon.ico":
            self.requests.append(request)
        fallback = Response("<h1>Not found</h1>", 404) if request.method in ("GET", "HEAD") else THANKS
        page = self.pages.get(request.host + request.path, self.pages.get(request.path, fallback))
        made = page(request) if callable(page) else page
        if isinstance(made, Response):
            return made
        return Response(made if made.lstrip().lower().startswith("<!doctype") else f"<!doctype html>{made}")

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> "Site":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    site: Site

    def handle_error(self, request: object, address: object) -> None:
        """A browser resets the connections that it kept alive."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def respond(self) -> None:
        address = urlsplit(self.path)
        host = urlsplit(f"//{self.headers.get('Host', '')}").hostname or ""
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        response = self.server.site.answer(Request(self.command, host, address.path, query, self.headers, sent))
        if response is HANG_UP:
            self.close_connection = True
            return
        body = response.body.encode() if isinstance(response.body, str) else response.body
        headers = {"Content-Type": response.content_type, "Content-Length": str(len(body)), **response.headers}
        with suppress(ConnectionError):
            self.send_response(response.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = respond

    def log_message(self, format: str, *args: object) -> None:
        pass
