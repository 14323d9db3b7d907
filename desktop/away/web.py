"""Fetches an address that is a secret. It uses the standard library, since the service holds it in memory all day."""

import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError
from urllib.request import BaseHandler, HTTPSHandler, Request, build_opener

import truststore

from desktop.away.failures import AwayError, unreachable
from policies.fence import host_of
from policies.messages import message
from policies.secret_fields import is_protected


class _OnlyProtected(BaseHandler):
    """It also sees where a redirect leads."""

    def default_open(self, request: Request) -> None:
        if not is_protected(request.full_url):
            raise AwayError(message("The address must start with https, unless it is on this computer."))


@contextmanager
def fetching(request: Request, patience: float, refusal: Callable[[int], AwayError]) -> Iterator[HTTPResponse]:
    """Raises `AwayError`, also while the answer is read. `refusal` gives the one for an HTTP status."""
    opener = build_opener(_OnlyProtected, HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    opener.addheaders = [("User-Agent", "Handrail")]
    try:
        with opener.open(request, timeout=patience) as answer:
            yield answer
    except HTTPError as error:
        raise refusal(error.code) from None
    except (OSError, HTTPException, ValueError, KeyError) as error:
        raise unreachable(host_of(request.full_url), error) from None
