"""The second check: whether a request on the wire is a commit."""

import hashlib
import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote, urlsplit

from policies.deal import Kind
from policies.fence import host_of, site_of
from policies.risk.action import judge_address
from policies.risk.request_body import READS, Request, bare
from policies.risk.request_names import Meaning, among, listed, meaning_of, segments_of, words_of
from policies.risk.verdict import Verdict
from policies.secrets import is_card_number

Doing = Literal["loading", "scrolling", "typing", "choosing", "harmless", "unknown", "returning"]
FILE = re.compile(r"\.(png|jpe?g|gif|svg|webp|avif|ico|css|m?js|json|map|woff2?|pdf|txt)$", re.IGNORECASE)
ACTIVE = ("Document", "Fetch", "XHR", "Ping", "Image", "Other", "Prefetch")
BY_METHOD: dict[str, Kind] = {"DELETE": "delete", "PUT": "change", "PATCH": "change"}


@dataclass(frozen=True)
class Cause:
    """What led up to a request. `doing` is the last input: "returning" is a reload, or going back or forward."""

    doing: Doing = "loading"
    label: str = ""
    page: str = ""
    card: bool = False
    alarmed: bool = False


def judge_request(request: Request, cause: Cause) -> Verdict:
    if request.verb in READS and not request.mutations:
        return _judge_read(request, cause)
    if _carries_payment(request):
        return _ask("pay", "It carries payment details")
    if _is_telemetry_elsewhere(request, cause):
        return _pass("It only reports to a statistics service")
    meaning = _meaning(request, cause)
    if meaning and meaning.kind:
        kind = meaning.kind if meaning.ordered else BY_METHOD.get(request.verb, meaning.kind)
        return _ask(kind, f"The request is named “{meaning.word}”")
    if meaning and _is_harmless(meaning, request, cause):
        return _pass(f"The request is named “{meaning.word}”, which can be taken back")
    if request.verb != "POST" and request.verb not in READS:
        return _ask(BY_METHOD.get(request.verb, "change"), "It changes or removes something that the site keeps")
    return _judge_unrecognised(cause)


def _judge_read(request: Request, cause: Cause) -> Verdict:
    fetches_a_part = request.resource not in ACTIVE or FILE.search(request.path)
    if request.method == "OPTIONS" or fetches_a_part or _is_telemetry_elsewhere(request, cause):
        return _pass("It only fetches something")
    return judge_address(request.url)


def _judge_unrecognised(cause: Cause) -> Verdict:
    if cause.alarmed:
        return _ask("send", "This site tried to give the assistant hidden orders, so everything unusual asks", False)
    if cause.card:
        return _ask("pay", "A card has been filled in, so this could be the payment", False)
    if cause.doing == "returning":
        return _ask("send", "Going back to this page would send its form again", False)
    if cause.doing == "unknown":
        return _ask("send", "Handrail cannot tell what this does, and it sends something to the site", False)
    return Verdict(ask=False, kind=None, reason="Nothing suggests that it commits you", recognised=False)


def _is_harmless(meaning: Meaning, request: Request, cause: Cause) -> bool:
    if meaning.matter == "reading":
        return request.verb == "POST"
    if meaning.matter == "step":
        return not cause.card and not cause.alarmed and cause.doing != "returning" and request.verb != "DELETE"
    return True


def _meaning(request: Request, cause: Cause) -> Meaning | None:
    """An order anywhere wins. After that the operation is more exact than the path."""
    path = segments_of(request.path)
    if request.graphql and not request.mutations:
        by_path = meaning_of(path)
        return by_path if by_path and by_path.kind else Meaning("query", matter="reading")
    by_path = meaning_of(path)
    if by_path and by_path.kind and _only_names_the_page(by_path, request, cause):
        by_path = None
    told = [meaning_of([*path, words]) for name in request.operations if (words := words_of(name))]
    hinted = [meaning_of([*path, words]) for words in _orders_in_fields(request)]
    commits = [found for found in told if found and found.kind] + [found for found in hinted if found and found.ordered]
    if commits or (by_path and by_path.ordered):
        return next(iter(commits), by_path)
    if request.mutations and not all(told[: len(request.mutations)]):
        return by_path
    return next(filter(None, told), by_path)


def _orders_in_fields(request: Request) -> list[list[str]]:
    """A pressed button sends its name ("delete=7", "btnPlaceOrder=Go"), and some fields a new state."""
    orders = []
    for key, value in request.fields[:500]:
        if value.lower() in ("", "0", "false", "no", "off", "null") or len(value) > 40:
            continue
        is_state = bare(key) in listed("state_keys")
        words = words_of(value if is_state else re.split(r"[\[.$:]", key)[-1])
        if not words or len(words) > 3 or words in (["submit"], ["send"]) or among(words, "altering"):
            continue
        rest = meaning_of([words[1:]]) if words[1:] else None
        first = meaning_of([words[:1]])
        # "confirm_email" and "cancel_url" hold data, and "subscribe" is a tick box on many a middle step.
        alone = not words[1:] and first and (first.kind != "book" or words == ["book"])
        if first and first.ordered and (alone or (rest and rest.kind)):
            orders.append(words)
    return orders


def _only_names_the_page(meaning: Meaning, request: Request, cause: Cause) -> bool:
    """Postbacks and server actions go to the page's own address, whatever they do."""
    if request.verb != "POST" or cause.doing in ("unknown", "returning"):
        return False
    if request.path.rstrip("/") == unquote(urlsplit(cause.page).path).rstrip("/"):
        final = meaning.ordered and (meaning.kind in ("cancel", "delete") or among([meaning.word], "finishing"))
        return not (final and request.resource == "Document")
    leads_there = not meaning.ordered and meaning.word in ("checkout", "payment") and request.resource == "Document"
    return leads_there and meaning.word in words_of(cause.label)


def _carries_payment(request: Request) -> bool:
    filled = {bare(key): value for key, value in request.fields if value not in ("", "null")}
    if filled.keys() & listed("payment_keys"):
        return True
    if filled.keys() & listed("amount_keys") and filled.keys() & listed("payee_keys"):
        meaning = meaning_of(segments_of(request.path))
        if not (meaning and meaning.matter):
            return True
    numbers = (key for key, value in request.fields if is_card_number(re.sub(r"[ -]", "", value)))
    return any(bare(key) in listed("card_keys") or among(words_of(key), "card_keys") for key in numbers)


def _is_telemetry_elsewhere(request: Request, cause: Cause) -> bool:
    """Another site's statistics speak of purchases all day without making one."""
    if site_of(request.url) == site_of(cause.page) or request.verb not in ("GET", "POST"):
        return False
    path = segments_of(request.path)
    if any((found := meaning_of([words])) and found.matter == "telemetry" for words in path):
        return True
    named = meaning_of(path)
    by_host = among(re.split(r"[.-]", host_of(request.url)), "telemetry_hosts")
    by_path = request.resource == "Ping" and path and among(path[-1], "telemetry_paths")
    return bool(by_host or by_path) and not (named and named.kind)


def is_poll(request: Request) -> bool:
    names = [*segments_of(request.path)[-1:], *map(words_of, request.operations)]
    return request.verb == "POST" and any(among(words, "polling") for words in names)


def signature(site: str, method: str, url: str, operations: list[str], label: str) -> str:
    """The key of "don't ask again". It is a digest, since an address or an operation may hold something private."""
    parts = (site, method.upper(), site_of(url), urlsplit(url).path, *operations, " ".join(label.casefold().split()))
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]


def _ask(kind: Kind, reason: str, recognised: bool = True) -> Verdict:
    return Verdict(ask=True, kind=kind, reason=reason, recognised=recognised)


def _pass(reason: str) -> Verdict:
    return Verdict(ask=False, kind=None, reason=reason, recognised=True)
