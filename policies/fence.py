"""Which sites a run may open. A site is a registrable domain by the Public Suffix List, private entries included."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal

from ada_url import URL
from publicsuffixlist import PublicSuffixList

from policies.messages import message

SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):(?!\d+(?:[/?#]|$))", re.IGNORECASE)
NAME = re.compile(r"(?:https?://[^\s<>\"'“”]+|(?<![\w@./-])(?:[\w-]+\.)+[^\W\d_][\w-]+(?![\w@-]))", re.IGNORECASE)
LOCAL_ENDINGS = ("localhost", "local", "internal", "lan", "home.arpa")
# Real top-level domains that are far more often the end of a file's name.
FILE_ENDINGS = frozenset({"zip", "mov", "md", "py", "sh"})
SEARCH_ENGINES = frozenset({"duckduckgo.com", "bing.com", "google.com", "ecosia.org", "startpage.com", "qwant.com"})
SEARCH_HOSTS = frozenset({"", "www", "html", "lite", "consent"})


@cache
def _suffixes() -> PublicSuffixList:
    return PublicSuffixList()


def scheme_of(address: str) -> str:
    """Empty when there is none, as in "example.org:8080"."""
    found = SCHEME.match(re.sub(r"[\t\r\n]", "", address).lstrip("".join(map(chr, range(33)))))
    return found[1].lower() if found else ""


def is_web(url: str) -> bool:
    return scheme_of(url) in ("http", "https") and bool(host_of(url))


@lru_cache(maxsize=2048)
def host_of(url_or_host: str) -> str:
    """The host that a browser would go to, in lower-case ASCII. Empty when there is none."""
    text = url_or_host.strip()
    if numeric := _number(text):
        return str(numeric)
    scheme = scheme_of(text)
    if scheme not in ("", "http", "https", "ws", "wss"):
        return ""
    try:
        host = URL(text if scheme else f"http://{text}").hostname.rstrip(".")
    except ValueError:
        return ""
    if numeric := _number(host.strip("[]")):
        return str(numeric)
    return host if re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", host) else ""


def site_of(url_or_host: str) -> str:
    """The registrable domain in lower-case ASCII, or the host itself when it has none. Empty when there is no host."""
    host = host_of(url_or_host)
    if not host or _number(host):
        return host
    return str(_suffixes().privatesuffix(host) or host)


def _number(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_private(url_or_host: str) -> bool:
    """Whether it names this computer or its own network."""
    host = host_of(url_or_host)
    if number := _number(host):
        number = getattr(number, "ipv4_mapped", None) or number
        return not number.is_global or number.is_multicast
    return bool(host) and ("." not in host or host.endswith(tuple(f".{ending}" for ending in LOCAL_ENDINGS)))


def is_loopback(host: str) -> bool:
    return number.is_loopback if (number := _number(host)) else f".{host}".endswith(".localhost")


def web_address(text: str) -> str:
    """An address as people write it, with the scheme that they left out."""
    text = text.strip()
    if scheme_of(text):
        return text
    return ("http://" if is_private(text) else "https://") + text.lstrip("/")


def sites_named(words: str) -> frozenset[str]:
    """The sites in a person's own words. An e-mail address or a file's name is not one."""
    names = (found.rstrip(".,;:!?)]") for found in NAME.findall(words))
    return frozenset(site_of(name) for name in names if is_web(name) or _is_domain(name)) - {""}


def _is_domain(name: str) -> bool:
    host = host_of(name)
    ending = host.rpartition(".")[2]
    known = _suffixes().privatesuffix(host, accept_unknown=False) is not None
    return ending == "localhost" or (known and ending not in FILE_ENDINGS)


def is_search_engine(url: str) -> bool:
    """Only the search itself: the same sites also host mail, forms and other people's pages."""
    host, site = host_of(url), site_of(url)
    return site in SEARCH_ENGINES and host.removesuffix(site).rstrip(".") in SEARCH_HOSTS


@dataclass(frozen=True)
class Passage:
    """ "look" opens the page, but the first typing or write there asks."""

    way: Literal["open", "look", "ask", "closed"]
    reason: str


@dataclass(frozen=True)
class Fence:
    sites: frozenset[str] = frozenset()
    looking: frozenset[str] = frozenset()
    """Sites reached from a search engine's results."""
    may_search: bool = False
    private: bool = False
    """The person started the errand on this computer or its network."""

    def closed(self, url: str) -> str | None:
        """Why no yes can open this address, or None."""
        if not is_web(url):
            return message("Only web addresses, which start with http or https, can be opened")
        if is_private(url) and not self.private:
            return message(
                "Addresses on this computer or its own network are closed, since the errand did not start on one"
            )
        return None

    def judge(self, url: str, from_results: bool = False) -> Passage:
        """`from_results`: a link on a search engine's page leads there."""
        if reason := self.closed(url):
            return Passage("closed", reason)
        site = site_of(url)
        if site in self.sites:
            return Passage("open", "It is one of the errand's sites")
        if self.may_search and is_search_engine(url):
            return Passage("open", "The errand names no site, so it may search for one")
        if site in self.looking or (self.may_search and from_results):
            return Passage("look", message("A search led there"))
        return Passage("ask", message("It is not one of the sites that this errand started with"))
