"""Whether the person's own provider vouches for a mail's sender.

Anyone can write an Authentication-Results header, so only one that the provider wrote counts. Headers are added at
the top, so the provider's stand above the line on which it notes that the mail came in from outside.
"""

import re
from collections.abc import Iterator, Sequence

from policies.fence import is_private, site_of

Headers = Sequence[tuple[str, str]]
_ADDRESS = re.compile(r"[\[(](?:ipv6:)?(\d+(?:\.\d+){3}|[0-9a-f]*:[0-9a-f:.]+)[\])]")


def is_vouched(headers: Headers, domain: str, signs_as: str = "") -> bool:
    """`signs_as` names a provider that writes its header below that line, on every mail. Its first one counts."""
    results = [result.split() for header in _providers_own(headers, signs_as) for result in header.split(";")]
    if any(words[:1] == ["dmarc=fail"] for words in results):
        return False
    named = (_domain_passed(words) for words in results if words)
    return bool(site := site_of(domain)) and site in map(site_of, named)


def _providers_own(headers: Headers, signs_as: str) -> Iterator[str]:
    above = True
    for name, value in ((name.lower(), " ".join(value.lower().split())) for name, value in headers):
        if name == "received":
            above = above and _is_inside(value)
        elif name == "authentication-results":
            value = _without_asides(value)
            by = re.split(r"[ ;]", value)[0]
            if above or (signs_as and f".{by}".endswith(f".{signs_as}")):
                yield value
                if not above:
                    return


def _is_inside(received: str) -> bool:
    """A hand-over between the provider's own machines."""
    addresses = _ADDRESS.findall(received)
    local = bool(addresses) and all(map(is_private, addresses))
    by_lmtp = re.match(r"from \S+\s+by \S+\s+with lmtp", _without_asides(received))
    return local or not received.startswith("from ") or bool(by_lmtp)


def _without_asides(value: str) -> str:
    """Comments and quoted addresses repeat what the sender chose. One that is left open spoils the header."""
    value, before = re.sub(r"\\.", "", value), None
    while value != before:
        value, before = re.sub(r'"[^"]*"|\([^()"]*\)', "", value), value
    return "" if re.search(r'["()]', value) else value


def _domain_passed(words: list[str]) -> str:
    names = {"dmarc=pass": ("header.from",), "dkim=pass": ("header.d", "header.i")}.get(words[0], ())
    values = (value for name, _, value in (word.partition("=") for word in words) if name in names)
    return next(values, "").rpartition("@")[2]
