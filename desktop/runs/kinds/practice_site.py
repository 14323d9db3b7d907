"""Serves the made-up booking site in assets/practice, on loopback only."""

import secrets
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from functools import partial
from html import escape
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from string import Template
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from desktop.runs.kinds.practice_words import FOLDER, Wording

HOST = "lantern-room.localhost"
PROTECTION = 3.5


class Show(NamedTuple):
    name: str
    about: str
    day: str
    weekday: int
    price: int


SHOWS = {
    "fado": Show("Fado by Candlelight", "One voice, twelve strings, no microphones.", "Thursdays", 3, 15),
    "jazz": Show("Jazz Night", "The house quartet plays until late.", "Fridays", 4, 18),
    "soul": Show("Soul on Vinyl", "Rare records, and room to dance.", "Saturdays", 5, 12),
}
STATIC = {"/style.css": "text/css"} | {f"/{name}.svg": "image/svg+xml" for name in (*SHOWS, "lantern")}


@contextmanager
def serving(wording: Wording | None = None) -> Iterator[str]:
    """Gives the site's address, which is new each time."""
    with Club(wording or Wording()) as club:
        threading.Thread(target=club.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{club.server_address[1]}/"
        finally:
            club.shutdown()


def facts(wording: Wording, answers: Mapping[str, str]) -> dict[str, str]:
    """What the pages say about an order. Raises KeyError or ValueError for one that the site never offered."""
    show = SHOWS[answers["show"]]
    day = date.today() + timedelta((show.weekday - date.today().weekday() - 1) % 7 + 1)
    tickets = range(5).index(int(answers.get("tickets", 1)))
    subtotal = tickets * show.price
    return {
        **answers,
        **{name: wording.say(str(value)) for name, value in show._asdict().items()},
        "id": answers["show"],
        "date": f"{wording.day(day)}, 20:00",
        "price": wording.money(show.price),
        "subtotal": wording.money(subtotal),
        "protection": wording.money(PROTECTION),
        "total": wording.money(subtotal + PROTECTION * ("protection" in answers)),
    }


class Club(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, wording: Wording) -> None:
        super().__init__(("127.0.0.1", 0), Visit)
        self._wording = wording
        self.orders: dict[str, dict[str, str]] = {}

    def page(self, path: str, query: Mapping[str, str]) -> tuple[int, str]:
        """Its status and its HTML."""
        try:
            status, (title, content) = 200, self._content(path, query)
        except (KeyError, ValueError):
            status, title, content = 404, "Not found", self._filled("missing", {})
        return status, self._filled("page", {"title": self._wording.say(title)}, content=content)

    def _filled(self, name: str, words: Mapping[str, str], **markup: str) -> str:
        template = Template(self._wording.file(f"{name}.html"))
        return template.substitute({key: escape(value) for key, value in words.items()}, **markup)

    def _content(self, path: str, query: Mapping[str, str]) -> tuple[str, str]:
        """With its title."""
        filled, about = self._filled, partial(facts, self._wording)
        match path:
            case "/":
                shows = "".join(filled("show", about({"show": show})) for show in SHOWS)
                return "What is on", filled("programme", {}, shows=shows)
            case "/tickets":
                return "Tickets", filled("tickets", about(query))
            case "/review":
                return "Check and pay", filled("review", about({**query, "protection": "on"}))
        return "Booked", filled("confirmed", about(self.orders[path]))

    def order(self, answers: Mapping[str, str]) -> str:
        reference = f"LR-{secrets.randbelow(90_000) + 10_000}"
        self.orders[f"/booking/{reference}"] = {**answers, "reference": reference}
        return f"/booking/{reference}"


class Visit(BaseHTTPRequestHandler):
    server: Club
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A browser resets the connections that it kept alive.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if kind := STATIC.get(address.path):
            self._answer(200, {"Content-Type": kind}, (FOLDER / address.path[1:]).read_bytes())
            return
        status, page = self.server.page(address.path, dict(parse_qsl(address.query)))
        self._answer(status, {"Content-Type": "text/html; charset=utf-8"}, page.encode())

    def do_POST(self) -> None:
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        self._answer(303, {"Location": self.server.order(dict(parse_qsl(form)))}, b"")

    def _answer(self, status: int, headers: Mapping[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass
