"""Where the service listens for other programs."""

import socket

LOOPBACK = "127.0.0.1"


def free_port(host: str = LOOPBACK) -> int:
    with socket.create_server((host, 0)) as free:
        return int(free.getsockname()[1])
