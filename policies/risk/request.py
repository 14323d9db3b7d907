"""The check on the wire: whether a request, or a message on a socket, is a commit."""

import hashlib
import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal
from urllib.parse import unquote, urlsplit

from policies.deal import Kind
from policies.fence import host_of, site_of
from policies.messages import message
from policies.risk.addresses import deed_at
from policies.risk.request_body import Request, bare
from policies.risk.request_names import ID, Meaning, among, listed, meaning_of, segments_of, thing_in, words_of
from policies.risk.rules import FINAL_ADDRESS, FINAL_LABEL, Evidence, Rule, Verdict, asks, first, passes
from policies.secrets import is_card_number

Doing = Literal["nothing", "typing", "choosing", "pressing", "returning"]
FILE = re.compile(r"\.(png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|woff2?|pdf|txt)$", re.IGNORECASE)
ACTIVE = ("Document", "Fetch", "XHR", "Ping", "Image", "Other", "Prefetch")
ENGINE_IO = ("2", "3", "5", "40")
"""Its ping, pong, upgrade and connect."""
NO_ID = re.compile(r"(step|page|etapa|passo|paso|schritt|calendar|day|week|month)s?(/[\d-]+)+")


@dataclass(frozen=True)
class Cause:
    """The input to which a request belongs. "returning" is a reload, or going back or forward."""

    doing: Doing = "nothing"
    evidence: Evidence | None = None
    label: str = ""
    kind: Kind | None = None
    """The commit that the label names."""
    grave: bool = False
    href: str = ""
    from_results: bool = False
    """It is a link on a search engine's page."""
    page: str = ""
    card: bool = False
    alarmed: bool = False


class Sending:
    """A request and its cause, with the facts that the rules speak of."""

    def __init__(self, request: Request, cause: Cause) -> None:
        self.request, self.cause = request, cause
        self.meaning = _meaning(request)
        self.prompted = cause.doing != "nothing" and (cause.doing != "returning" or request.resource == "Document")
        self.by_form = cause.evidence == "form" and cause.doing != "choosing"
        self.posts_back = request.path.rstrip("/") == _path(cause.page)
        self.echoes_label = self.meaning.word in words_of(cause.label)

    def carries_payment(self) -> bool:
        filled = {bare(key): value for key, value in self.request.fields if value not in ("", "null")}
        transfer = filled.keys() & listed("amount_keys") and filled.keys() & listed("payee_keys")
        numbers = (key for key, value in self.request.fields if is_card_number(re.sub(r"[ -]", "", value)))
        card = any(bare(key) in listed("card_keys") or among(words_of(key), "card_keys") for key in numbers)
        return bool(card or filled.keys() & listed("payment_keys") or (transfer and not self.meaning.matter))

    def reports_statistics(self) -> bool:
        """Another site's statistics speak of purchases all day without making one."""
        request, elsewhere = self.request, site_of(self.request.url) != site_of(self.cause.page)
        by_path = any(meaning_of([words]).matter == "telemetry" for words in segments_of(request.path))
        by_host = among(re.split(r"[.-]", host_of(request.url)), "telemetry_hosts")
        beacon = request.resource == "Ping" and not self.cause.kind
        unnamed = not meaning_of(segments_of(request.path)).kind
        return request.verb in ("GET", "POST") and bool(
            (elsewhere and by_path) or (unnamed and ((elsewhere and by_host) or beacon))
        )

    def tunes_a_socket(self) -> bool:
        names = [word for name in self.request.operations for word in words_of(name)]
        feed = among(names, "channels") and not thing_in(names) and not self.cause.kind
        return self.request.resource == "WebSocket" and bool(feed or self.request.body in ENGINE_IO)

    def names_a_commit(self) -> bool:
        meaning, cause = self.meaning, self.cause
        if not meaning.kind:
            return False
        # A postback goes to the page's own address whatever it does, and "Checkout" leads to the checkout.
        leads_there = self.echoes_label and self.request.resource == "Document"
        only_the_page = (self.posts_back or leads_there) and meaning == meaning_of(segments_of(self.request.path))
        if meaning.ordered:
            ends = meaning.kind in ("cancel", "delete", "pay") or among([meaning.word], "finishing")
            return bool(ends) or not (only_the_page and (cause.evidence or not self.prompted))
        if only_the_page:
            return False
        if meaning.kind in ("send", "change"):
            vouched = (self.by_form and cause.doing == "pressing") or self.looks_something_up()
            return self.prompted and not vouched
        return not (cause.evidence == "form" and among([meaning.word], "paying") and not cause.card)

    def names_something_harmless(self) -> bool:
        matter, cause = self.meaning.matter, self.cause
        if matter == "basket" or (matter == "draft" and not (cause.kind and cause.kind != "change")):
            return True
        if not matter or self.request.verb == "DELETE" or (matter == "step" and (cause.card or cause.alarmed)):
            return False
        # "List item" and "Log hours" name their own deed.
        own_deed = cause.doing == "pressing" and not cause.evidence and self.echoes_label and matter != "search"
        return not own_deed and (not cause.kind or matter in ("reading", "search", "telemetry"))

    def looks_something_up(self) -> bool:
        request = self.request
        named = among([word for words in segments_of(request.path)[-1:] for word in words], "looked_up")
        queries = any(bare(key) in listed("query_keys") for key, _ in request.fields)
        return (
            request.verb == "POST"
            and self.cause.doing in ("typing", "choosing")
            and bool(queries or (named and not self.is_particular()))
        )

    def is_vouched_for(self) -> bool:
        request, cause = self.request, self.cause
        if request.verb != "POST":
            return cause.doing == "typing" and cause.evidence == "form"
        if cause.href and (request.resource == "Document" or request.path.rstrip("/") == _path(cause.href)):
            return False
        return self.by_form or (cause.evidence is not None and not self.is_particular())

    def is_particular(self) -> bool:
        """The id in a page's own address is only that of a shop or an event, unless it follows "orders" or the like."""
        parts = NO_ID.sub("", self.request.path).split("/")
        owners = [words_of(before) for before, part in pairwise(parts) if ID.fullmatch(part)]
        if self.posts_back:
            return any((thing := thing_in(words)) and thing.word != "checkout" for words in owners)
        return bool(owners) or "&id=" in f"&{urlsplit(self.request.url).query}"

    def follows_a_committing_label(self) -> bool:
        request, cause = self.request, self.cause
        words = [word for words in segments_of(request.path)[-1:] for word in words]
        scripted = request.resource != "Document" and site_of(request.url) == site_of(cause.page)
        if not (cause.kind and scripted) or self.meaning.matter or among(words, "parts_of_a_page"):
            return False
        return self.meaning.ordered or (cause.grave and request.resource != "Image")


READ_RULES: tuple[Rule[Sending], ...] = (
    passes("statistics", "It only reports to a statistics service", Sending.reports_statistics),
    asks("address-commits", FINAL_ADDRESS, lambda s: deed_at(s.request.url)),
    asks("fetch-after-commit-label", FINAL_LABEL, Sending.follows_a_committing_label),
    passes("read", "It only fetches something", lambda s: True),
)
WRITE_RULES: tuple[Rule[Sending], ...] = (
    asks("payment-details", message("It carries payment details"), Sending.carries_payment),
    passes("statistics", "It only reports to a statistics service", Sending.reports_statistics),
    passes("socket-feed", "It only keeps a feed going", Sending.tunes_a_socket),
    asks("named-commit", message("What it sends is named like something that cannot be taken back"),
         Sending.names_a_commit),
    passes("named-harmless", "It is named like something that can be taken back", Sending.names_something_harmless),
    asks("deletes", message("It removes something that the site keeps"), lambda s: s.request.verb == "DELETE"),
    asks("alarmed", message("This site hides words from you, so everything unusual asks"),
         lambda s: s.cause.alarmed and s.prompted),
    passes("looks-up", "It only looks something up for the form", Sending.looks_something_up),
    asks("after-card", message("A card has been filled in, so this could be the payment"),
         lambda s: s.cause.card and not s.by_form),
    passes("unprompted", "The page sends it by itself", lambda s: not s.prompted),
    asks("returning", message("Going back to this page would send its form again"),
         lambda s: s.cause.doing == "returning"),
    passes("vouched-for", "It follows a step that can be taken back", Sending.is_vouched_for),
    asks("label-commits", FINAL_LABEL, lambda s: s.cause.kind),
    asks("unknown-write", message("Handrail cannot tell what this does, and it sends something to the site"),
         lambda s: True),
)  # fmt: skip
PART = Verdict("part", False, "It only fetches something")


def judge_request(request: Request, cause: Cause) -> Verdict:
    if request.method == "OPTIONS" or (request.reads and (request.resource not in ACTIVE or FILE.search(request.path))):
        return PART
    sending = Sending(request, cause)
    verdict = first(READ_RULES if request.reads else WRITE_RULES, sending)
    kind = sending.meaning.kind
    if verdict.rule == "payment-details":
        kind = "pay"
    elif verdict.rule == "address-commits":
        kind = deed_at(request.url)
    elif request.verb == "DELETE" and kind != "cancel":
        kind = "delete"
    return replace(verdict, kind=kind) if verdict.ask else verdict


def signature(request: Request, label: str) -> str:
    """The key of "don't ask again". It is a digest, since an address or an operation may hold something private."""
    site, path = site_of(request.url), urlsplit(request.url).path
    parts = (site, request.verb, site, path, *request.operations, " ".join(label.casefold().split()))
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:32]


def _path(url: str) -> str:
    return unquote(urlsplit(url).path).rstrip("/")


def _meaning(request: Request) -> Meaning:
    """A verb anywhere wins. After that the operation is more exact than the path."""
    path = segments_of(request.path)
    by_path = meaning_of(path)
    if request.graphql and not request.mutations:
        return by_path if by_path.ordered else Meaning("query", matter="reading")
    told = [meaning_of([*path, words]) for name in request.operations if (words := words_of(name))]
    states = [meaning_of([words_of(value)]) for key, value in request.fields if bare(key) in listed("state_keys")]
    orders = [found for found in (*told, by_path, *states) if found.ordered]
    drafts = [found for found in states if found.matter == "draft"]
    # "mode=comment" only says what is spoken of.
    told = [
        Meaning() if found.kind in ("send", "change") and found.word in request.operations else found for found in told
    ]
    if request.mutations and not all(found.word for found in told[: len(request.mutations)]):
        told = []
    known = (*orders, *(found for found in told if found.kind), *drafts, *(found for found in told if found.word))
    return next(iter(known), by_path)
