"""Plain words for a page that would not open."""

from urllib.parse import urlsplit

ABORTED = "net::ERR_ABORTED"

_REASONS = (
    (("CERT_", "SSL_"), "The connection to {site} is not secure, so Handrail will not open it. Someone could be "
        "posing as the site, or its certificate may have run out."),
    (("NAME_NOT_RESOLVED", "NAME_RESOLUTION"), "{site} could not be found. Check the address and the internet "
        "connection."),
    (("INTERNET_DISCONNECTED", "NETWORK_CHANGED"), "{site} could not be reached, because this computer is not "
        "connected to the internet."),
    (("PROXY", "TUNNEL"), "{site} could not be reached through this network's proxy."),
    (("TIMED_OUT",), "{site} could not be reached: it took too long to answer."),
    (("TOO_MANY_REDIRECTS",), "{site} keeps sending the browser round in a circle."),
    (("INVALID_AUTH", "UNSUPPORTED_AUTH"), "{site} wants a user name and password that Handrail does not have."),
    (("HTTP_RESPONSE_CODE_FAILURE",), "{site} answered with an error and no page."),
    (("CACHE_MISS",), "That page of {site} was the answer to a form, and cannot be shown without sending it again."),
    (("BLOCKED_BY", "UNSAFE_PORT", "ACCESS_DENIED"), "The browser was not allowed to open {site}."),
)  # fmt: skip
_OTHERWISE = "{site} could not be reached. It may be down for the moment."


def unreachable(error: str, url: str, method: str = "GET") -> str:
    words = next((words for marks, words in _REASONS if any(mark in error for mark in marks)), _OTHERWISE)
    words = words.format(site=_host(url) or "The site")
    return words if method == "GET" else f"{words} What was sent may still have arrived: check before sending it again."


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
