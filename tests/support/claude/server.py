"""The stand-in's server, and the scripts that it answers from."""

import itertools
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from tests.support.claude import rules, wire
from tests.support.claude.replies import FAULTS, Block, Refused, Reply, say
from tests.support.claude.transcript import Asked

KEY = "sk-ant-made-up-for-handrail-tests"
Turn = str | dict[str, Any] | list[Block] | Reply | Refused | Callable[[Asked], "Turn"]
"""Words, a block, a structured answer, a list of blocks, a fault, or a function of the request that gives one."""
_BLANKS = {"string": "", "array": [], "boolean": False, "integer": 0, "number": 0, "object": {}}


class Claude:
    """Each role answers from its own script. When that runs out, it says something that leads nowhere."""

    def __init__(self) -> None:
        self.driver: list[Turn] = []
        self.planner: list[Turn] = []
        self.checker: list[Turn] = []
        self.reader: list[Turn] = []
        self.requests: list[Asked] = []
        self.violations: list[str] = []
        """Broken rules, and errors in a test's own script. The `claude` fixture fails a test that leaves any."""
        self.usage: dict[str, int] = {}
        """Laid over the token counts of every reply to the driver."""
        self._ids = itertools.count(1)
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.claude = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def script(self, *turns: Turn) -> None:
        self.driver.extend(turns)

    def confirms(self, evidence: str, outcome: str = "done", **more: object) -> None:
        """In another letter case than the schema's, as the service may answer."""
        self.checker.append({"outcome": outcome.capitalize(), "evidence": evidence, **more})

    def asked(self, role: str) -> list[Asked]:
        return [request for request in self.requests if request.role == role]

    @property
    def turns(self) -> list[Asked]:
        """The driver's requests. `turns[n + 1].results` answers the script's turn n."""
        return self.asked("driver")

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def reply(self, path: str, asked: Asked) -> Reply | Refused:
        self.requests.append(asked)
        if KEY not in (asked.headers.get("x-api-key"), asked.headers.get("authorization", "").removeprefix("Bearer ")):
            return FAULTS["bad_key"]
        try:
            rules.require(path.partition("?")[0] == "/v1/messages", f"nothing is served at {path}")
            rules.check(asked)
            script = getattr(self, asked.role)
            reply = _as_reply(script.pop(0) if script else {} if asked.schema else "That is all.", asked)
            if isinstance(reply, Reply) and reply.tokens > asked.body["max_tokens"]:
                script.insert(0, reply)
                return replace(reply, stop="max_tokens")
            return reply
        except Refused as refused:
            self.violations.append(refused.message)
            return refused
        except Exception as error:
            self.violations.append(f"the script or the request is malformed: {error!r}")
            return Refused(400, "invalid_request_error")

    def message(self, reply: Reply, asked: Asked) -> dict[str, Any]:
        number = next(self._ids)
        # Every other thought is empty, as it is when the service leaves the summary out.
        thought = "" if len(asked.messages) % 4 == 1 else "Let me think."
        signature = rules.seal(asked.body, len(asked.messages), thought)
        blocks = [{"id": f"toolu_{number}_{n}", **b} if "input" in b else dict(b) for n, b in enumerate(reply.blocks)]
        usage = {"input_tokens": rules.input_tokens(asked), "output_tokens": 40}
        usage |= {"cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}
        return {
            "id": f"msg_{number}",
            "type": "message",
            "role": "assistant",
            "model": asked.body["model"],
            "content": [{"type": "thinking", "thinking": thought, "signature": signature}, *blocks],
            "stop_reason": reply.stop or ("tool_use" if any("input" in block for block in blocks) else "end_turn"),
            "stop_sequence": None,
            "usage": usage | (self.usage if asked.role == "driver" else {}) | reply.usage,
        }


def _as_reply(turn: Turn, asked: Asked) -> Reply | Refused:
    match turn:
        case Reply() | Refused():
            return turn
        case str():
            return Reply([say(turn)])
        case list():
            return Reply(turn)
        case {"type": "text" | "tool_use"}:
            return Reply([turn])
        case dict():
            return Reply([say(json.dumps(_blank_answer(asked.schema or {}) | turn))])
    return _as_reply(turn(asked), asked)


def _blank_answer(schema: dict[str, Any]) -> dict[str, Any]:
    """The service always fills the required fields, so a script need name only those that it cares about."""
    fields = {name: schema["properties"][name] for name in schema.get("required", [])}
    return {name: f["enum"][0] if "enum" in f else _BLANKS.get(str(f.get("type"))) for name, f in fields.items()}


class _Server(ThreadingHTTPServer):
    claude: Claude


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = Asked(body, {name.lower(): value for name, value in self.headers.items()})
        reply = self.server.claude.reply(self.path, asked)
        self._request_id = f"req_{len(self.server.claude.requests):06}"
        self.close_connection = True
        with suppress(ConnectionError):
            if isinstance(reply, Refused):
                self._refuse(reply)
            elif body.get("stream"):
                self._stream(reply, self.server.claude.message(reply, asked))
            else:
                self._whole(200, self.server.claude.message(reply, asked), {})

    def _refuse(self, refused: Refused) -> None:
        error = {"type": refused.type, "message": refused.message}
        details = {"details": refused.details} if refused.details else {}
        if refused.status:
            self._whole(refused.status, {"type": "error", "error": error | details}, refused.headers)

    def _whole(self, status: int, answer: dict[str, Any], headers: dict[str, str]) -> None:
        data = json.dumps(answer).encode()
        self._begin(status, {"content-type": "application/json", "content-length": str(len(data)), **headers})
        self.wfile.write(data)

    def _stream(self, reply: Reply, message: dict[str, Any]) -> None:
        self._begin(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"})
        for event in wire.events(message, whole=not reply.breaks):
            self.wfile.write(wire.chunk(event))
            if reply.hold and event["type"] == "message_start":
                reply.hold.wait(120)
        if reply.breaks == "overloaded":
            error = {"type": "overloaded_error", "message": "Overloaded"}
            self.wfile.write(wire.chunk({"type": "error", "error": error}))
        if reply.breaks != "connection":
            self.wfile.write(b"0\r\n\r\n")

    def _begin(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in {**headers, "connection": "close", "request-id": self._request_id}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass
