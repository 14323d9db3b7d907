"""A real server program on a loopback port, which a test can stop and start again."""

import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.desk import until


class Server:
    def __init__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="server-", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def command(self):
        raise NotImplementedError

    def start(self):
        self._process = subprocess.Popen(self.command(), stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        until(self._accepts, f"{type(self).__name__} to listen")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def _accepts(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()
