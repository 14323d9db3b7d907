"""A request on the wire, and the fields, operations and GraphQL in it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qsl, unquote, urlsplit

from policies.risk.request_names import ID, listed

Field = tuple[str, str]
GRAPHQL = re.compile(r"\s*(\{|(query|mutation|subscription|fragment)\b[^{]*\{)")
PART = re.compile(r'; name="([^"]*)"[^\r]*\r\n(?:[^\r]+\r\n)*\r\n(.*?)\r\n--', re.DOTALL)
OVERRIDES = ("x-http-method-override", "x-http-method", "x-method-override")
READS = ("GET", "HEAD", "OPTIONS")


def bare(key: str) -> str:
    """ "user[card_number]" and "cardNumber" are the same field."""
    return re.sub(r"[^a-z0-9]", "", re.split(r"[\[.$:]", key.lower().removesuffix("[]"))[-1])


@dataclass(frozen=True)
class Request:
    method: str
    url: str
    body: str = field(default="", repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By their names in lower case."""
    resource: str = "Fetch"
    """The browser's word for what wants it: "Document", "Fetch", "XHR", "Ping", "Image" and so on."""

    @classmethod
    def on_a_socket(cls, url: str, message: str) -> "Request":
        """A socket's address says nothing of one message. Socket.IO puts digits before `["name", data]`."""
        body = re.sub(r'^\d+(?:/[^,]*,\d*)?\[("[^"]*")(?:,(.*))?\]$', r'[{"event":\1},[\2]]', message, flags=re.DOTALL)
        return cls("POST", f"https://{urlsplit(url).netloc}/ws", body, resource="WebSocket")

    @property
    def reads(self) -> bool:
        return self.verb in READS and not self.mutations

    @cached_property
    def path(self) -> str:
        return unquote(urlsplit(self.url).path)

    @cached_property
    def fields(self) -> list[Field]:
        """Those of the query and of the body. Nested JSON is flattened, to names like "card.number"."""
        pairs = parse_qsl(urlsplit(self.url).query, keep_blank_values=True) + _body_fields(self.body)
        return [leaf for key, value in pairs for leaf in _leaves(key, _json(value))]

    @cached_property
    def verb(self) -> str:
        """The method that the server will act on, which forms often name in a field."""
        named = [self.headers.get(name, "") for name in OVERRIDES]
        named += [value for key, value in self.fields if key.lower() == "_method"]
        return next((name.upper() for name in named if name.upper() in ("PUT", "PATCH", "DELETE")), self.method.upper())

    @cached_property
    def graphql(self) -> list[str]:
        """The GraphQL documents in it, without their comments and strings."""
        texts = [value for key, value in self.fields if bare(key) == "query"]
        texts += [self.body] if "graphql" in self.headers.get("content-type", "") else []
        plain = (re.sub(r'"(?:\\.|[^"\\])*"|#[^\n]*', " ", text) for text in texts)
        return [text for text in plain if GRAPHQL.match(text)]

    @cached_property
    def mutations(self) -> list[str]:
        """The fields that its mutations call. These do the work, whatever the operation calls itself."""
        return [name for document in self.graphql for name in _mutated(document)]

    @cached_property
    def operations(self) -> list[str]:
        """What it says that it does, where one address serves many purposes."""
        keys = listed("operation_keys") | (listed("state_keys") if self.resource == "WebSocket" else set())
        named = [value for key, value in self.fields if bare(key) in keys]
        named += [name for text in self.graphql for name in re.findall(r"\bmutation\s+(\w+)", text)]
        named += [self.headers.get(name, "") for name in ("next-action", "soapaction")]
        return list(dict.fromkeys(name for name in self.mutations + named if 0 < len(name) <= 120))

    @cached_property
    def endpoint(self) -> str:
        """The method, the shape of the address, and the operation."""
        shape = "/".join("#" if ID.fullmatch(part) else part for part in self.path.split("/"))
        return " ".join((self.verb, urlsplit(self.url).netloc, shape, *self.operations))


def _json(text: str) -> object:
    if text.lstrip()[:1] not in ("{", "["):
        return text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _body_fields(body: str) -> list[Field]:
    if body.startswith("--"):
        return PART.findall(body)
    if re.match(r"[^\s={}<]+=", body) and _json(body) is body:
        return parse_qsl(body, keep_blank_values=True)
    return [("", body)] if body else []


def _leaves(key: str, value: object) -> Iterator[Field]:
    pending = [(key, value)]
    while pending:
        name, item = pending.pop()
        if isinstance(item, dict):
            pending += [(f"{name}.{inner}".lstrip("."), part) for inner, part in reversed(item.items())]
        elif isinstance(item, list):
            pending += [(name, part) for part in reversed(item)]
        else:
            yield name, item if isinstance(item, str) else json.dumps(item)


def _mutated(document: str) -> Iterator[str]:
    depth = brackets = 0
    mutating = False
    for token in re.findall(r"[@$]?\w+(?:\s*:)?|[{}()]", document):
        if token in ("(", ")"):
            brackets += 1 if token == "(" else -1
        elif brackets:
            continue
        elif token in ("{", "}"):
            depth += 1 if token == "{" else -1
            mutating = mutating and depth > 0
        elif depth == 0:
            mutating = mutating or token == "mutation"
        elif depth == 1 and mutating and token.isidentifier():
            yield token
