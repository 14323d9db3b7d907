"""Lets another program on this computer start a saved errand."""

import asyncio
import json
import secrets
from collections.abc import Callable
from http import HTTPStatus
from urllib.request import ProxyHandler, Request, build_opener

import h11

from desktop.away.failures import AwayError
from desktop.processes.ports import LOOPBACK, free_port
from desktop.store.arrivals import Arrival, Arrivals
from desktop.store.store import Store
from desktop.vault.connections import Caller, digest_of
from desktop.vault.vault import KeyringVault
from policies.messages import message

LARGEST, PATIENCE = 64 * 1024, 10
Reply = tuple[HTTPStatus, str]


def open_hook(store: Store, vault: KeyringVault, schedule: str) -> None:
    """Gives it a token if it has none. The port is chosen once, so that addresses last. It blocks."""
    if store.settings().webhook_port is None:
        store.save_settings(webhook_port=free_port())
    if vault.hooks.get(schedule) is None:
        vault.hooks.save(Caller(name=schedule, digest=digest_of(token := secrets.token_urlsafe(32))), token=token)


def url_and_token(store: Store, vault: KeyringVault, schedule: str) -> tuple[str, str]:
    """It blocks."""
    open_hook(store, vault, schedule)
    token = vault.hooks.secrets(Caller(name=schedule, digest=""))["token"]
    return f"http://{LOOPBACK}:{store.settings().webhook_port}/hooks/{schedule}", token


def try_hook(store: Store, vault: KeyringVault, schedule: str) -> str:
    """Starts nothing. It blocks."""
    url, token = url_and_token(store, vault, schedule)
    try:
        build_opener(ProxyHandler({})).open(
            Request(url, headers={"Authorization": f"Bearer {token}"}), timeout=PATIENCE
        ).close()
    except OSError:
        raise AwayError(message("Handrail does not answer at that address yet. Try again in a few seconds.")) from None
    return message("It works: Handrail answers at that address. No errand was started.")


class Webhooks:
    def __init__(self, store: Store, vault: KeyringVault, port: int, wake: Callable[[], None]) -> None:
        self._arrivals, self._vault, self._port, self._wake = Arrivals(store), vault, port, wake

    async def run(self, working: Callable[[], None]) -> None:
        try:
            server = await asyncio.start_server(self._serve, LOOPBACK, self._port)
        except OSError:
            raise AwayError(message("Another program uses the port {port}.", port=str(self._port))) from None
        async with server:
            working()
            await server.serve_forever()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        http = h11.Connection(h11.SERVER)
        try:
            async with asyncio.timeout(PATIENCE):
                status, words = await self._read(http, reader, writer)
                body = json.dumps({"result": words}).encode()
                headers = [
                    ("content-type", "application/json"),
                    ("content-length", str(len(body))),
                    ("connection", "close"),
                ]
                writer.write(http.send(h11.Response(status_code=status, headers=headers)) + body)
                writer.write_eof()
                # Closing with a body unread would reset the connection, and lose the answer.
                while await reader.read(LARGEST):
                    pass
        except (OSError, h11.ProtocolError):
            pass
        finally:
            writer.close()

    async def _read(self, http: h11.Connection, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Reply:
        schedule, key, body = "", "", b""
        while True:
            match http.next_event():
                case h11.Request(method=method, target=target, headers=given):
                    headers = {name.decode(): value.decode("latin-1") for name, value in given}
                    schedule, key = target.decode().removeprefix("/hooks/"), headers.get("idempotency-key", "")
                    if reply := self._at_first_sight(method, schedule, headers):
                        return reply
                    if http.they_are_waiting_for_100_continue:
                        writer.write(http.send(h11.InformationalResponse(status_code=100, headers=[])))
                case h11.Data(data=data):
                    if len(body := body + data) > LARGEST:
                        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The body is larger than 64 KB."
                case h11.EndOfMessage():
                    return self._take(Arrival(schedule=schedule, key=digest_of(key), body=body))
                case h11.NEED_DATA:
                    http.receive_data(await reader.read(LARGEST))
                case _:
                    raise ConnectionError

    def _at_first_sight(self, method: bytes, schedule: str, headers: dict[str, str]) -> Reply | None:
        by_a_page = {"origin", "referer", "sec-fetch-site"} & headers.keys()
        if by_a_page or headers.get("host") not in (f"{LOOPBACK}:{self._port}", f"localhost:{self._port}"):
            return HTTPStatus.FORBIDDEN, "A web page may not call this."
        if not ((hook := self._vault.hooks.get(schedule)) and hook.admits(headers.get("authorization", ""))):
            return HTTPStatus.UNAUTHORIZED, "The address or the token is wrong."
        if method != b"POST":
            return HTTPStatus.OK if method == b"GET" else HTTPStatus.METHOD_NOT_ALLOWED, "A POST starts the errand."
        if not headers.get("idempotency-key"):
            return HTTPStatus.BAD_REQUEST, "Give an Idempotency-Key header. Each key starts one run."
        return None

    def _take(self, arrival: Arrival) -> Reply:
        if self._arrivals.refusal(arrival) == "flood":
            return HTTPStatus.TOO_MANY_REQUESTS, "It has started as many runs as it may in a day."
        if self._arrivals.add(arrival):
            return HTTPStatus.OK, "That key has been used already."
        self._wake()
        return HTTPStatus.ACCEPTED, "The errand will start."
