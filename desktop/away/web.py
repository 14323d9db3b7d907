"""Fetches an address that is a secret. It uses the standard library, since the service holds it in memory all day."""

import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.client import HTTPException, HTTPResponse, HTTPSConnection
from typing import Any
from urllib.error import HTTPError
from urllib.request import BaseHandler, HTTPSHandler, ProxyHandler, Request, build_opener

import truststore

from browser.driver.proxies import proxy_for
from browser.protocol.failures import RunError
from desktop.away.failures import AwayError, unreachable
from policies.fence import host_of
from policies.messages import message
from policies.secret_fields import is_protected


class _OnlyProtected(BaseHandler):
    """It also sees where a redirect leads."""

    def default_open(self, request: Request) -> None:
        if not is_protected(request.full_url):
            raise AwayError(message("The address must start with https, unless it is on this computer."))


class _Tunnel(HTTPSConnection):
    """Through a proxy, which may speak SOCKS."""

    def __init__(self, host: str, proxy: str, context: ssl.SSLContext, **more: Any) -> None:
        super().__init__(host, context=context, **more)
        self._proxy, self._tls = proxy, context

    def connect(self) -> None:
        from python_socks import ProxyError
        from python_socks.sync import Proxy

        try:
            through = Proxy.from_url(self._proxy).connect(self.host, self.port, self.timeout)
        except ProxyError as error:
            raise ConnectionError from error
        self.sock = self._tls.wrap_socket(through, server_hostname=self.host)


class _Routed(HTTPSHandler):
    """Plain http goes only to this computer, and so never to a proxy."""

    def https_open(self, request: Request) -> HTTPResponse:
        try:
            proxy = proxy_for(request.full_url)
        except RunError as error:
            raise AwayError(error.args[0]) from None
        connection = partial(_Tunnel, proxy=proxy) if proxy else HTTPSConnection
        return self.do_open(connection, request, context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


@contextmanager
def fetching(request: Request, patience: float, refusal: Callable[[int], AwayError]) -> Iterator[HTTPResponse]:
    """Raises `AwayError`, also while the answer is read. `refusal` gives the one for an HTTP status."""
    opener = build_opener(_OnlyProtected, ProxyHandler({}), _Routed)
    opener.addheaders = [("User-Agent", "Handrail")]
    try:
        with opener.open(request, timeout=patience) as answer:
            yield answer
    except HTTPError as error:
        raise refusal(error.code) from None
    except (OSError, HTTPException, ValueError, KeyError) as error:
        raise unreachable(host_of(request.full_url), error) from None
