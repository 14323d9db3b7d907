"""How an httpx client reaches an address."""

from typing import Any

import httpx2

from browser.driver.proxies import proxy_for


def route_to(url: str) -> dict[str, Any]:
    """The client's options. Left to read the environment, it fails on socks:// and sends loopback to the proxy."""
    # The certificates that the environment names still count.
    return {"proxy": proxy_for(url), "trust_env": False, "verify": httpx2.create_ssl_context()}
