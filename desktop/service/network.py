"""Whether an errand's own site can be reached. Nothing else is ever contacted to find out."""

import asyncio
from urllib.parse import urlsplit
from urllib.request import getproxies

from policies.fence import host_of, is_private, web_address

PATIENCE_SECONDS = 5


async def reachable(address: str) -> bool:
    """False only where the network seems to be down. A site that is merely broken is for the run to report."""
    url = web_address(address)
    host = host_of(url)
    if not is_private(host) and getproxies().keys() & {"http", "https", "all"}:
        return True
    try:
        parts = urlsplit(url)
        port = parts.port or (80 if parts.scheme == "http" else 443)
        # Chromium sends these names to loopback itself, where the system's resolver may not know them.
        target = "127.0.0.1" if host.endswith(".localhost") else host
        _, writer = await asyncio.wait_for(asyncio.open_connection(target, port), PATIENCE_SECONDS)
    except (ConnectionRefusedError, ValueError):
        return True
    except OSError:
        return False
    writer.close()
    return True
