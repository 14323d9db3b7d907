"""A SOCKS5 proxy on loopback, which leads only to *.localhost names and remembers each that it was asked for."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Socks(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.asked = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(socketserver.BaseRequestHandler):
    def read(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)

    def handle(self):
        with suppress(OSError, IndexError):
            if self.read(1) != b"\x05":
                return
            self.read(self.read(1)[0])
            self.request.sendall(b"\x05\x00")
            if self.read(4) != b"\x05\x01\x00\x03":
                return
            name, port = self.read(self.read(1)[0]).decode(), int.from_bytes(self.read(2))
            if not name.endswith(".localhost"):
                return
            self.server.asked.append(name)
            with socket.create_connection(("127.0.0.1", port)) as far:
                self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
                other = {far: self.request, self.request: far}
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)
