"""Plain words for a page that would not open."""

from urllib.parse import urlsplit

from policies.messages import joined, message, message_template

ABORTED = "net::ERR_ABORTED"

_REASONS = (
    (
        ("CERT_", "SSL_"),
        message_template(
            "The connection to {site} is not secure, so Handrail will not open it. "
            "Someone could be posing as the site, or its certificate may have run out."
        ),
    ),
    (
        ("NAME_NOT_RESOLVED", "NAME_RESOLUTION"),
        message_template("{site} could not be found. Check the address and the internet connection."),
    ),
    (
        ("INTERNET_DISCONNECTED", "NETWORK_CHANGED"),
        message_template("{site} could not be reached, because this computer is not connected to the internet."),
    ),
    (("PROXY", "TUNNEL"), message_template("{site} could not be reached through this network's proxy.")),
    (("TIMED_OUT",), message_template("{site} could not be reached: it took too long to answer.")),
    (("TOO_MANY_REDIRECTS",), message_template("{site} keeps sending the browser round in a circle.")),
    (
        ("INVALID_AUTH", "UNSUPPORTED_AUTH"),
        message_template("{site} wants a user name and password that Handrail does not have."),
    ),
    (("HTTP_RESPONSE_CODE_FAILURE",), message_template("{site} answered with an error and no page.")),
    (
        ("CACHE_MISS",),
        message_template("That page of {site} was the answer to a form, and cannot be shown without sending it again."),
    ),
    (("BLOCKED_BY", "UNSAFE_PORT", "ACCESS_DENIED"), message_template("The browser was not allowed to open {site}.")),
)
_OTHERWISE = message_template("{site} could not be reached. It may be down for the moment.")
_MAY_HAVE_ARRIVED = message("What was sent may still have arrived: check before sending it again.")


def unreachable(error: str, url: str, method: str = "GET") -> str:
    reason = next((reason for marks, reason in _REASONS if any(mark in error for mark in marks)), _OTHERWISE)
    words = reason(site=_host(url) or message("The site"))
    return words if method == "GET" else joined(words, _MAY_HAVE_ARRIVED)


def _host(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
