"""Stands in for a desktop's services on the tests' own session bus, and remembers what they were asked."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

if sys.platform == "linux":
    from jeepney import DBusAddress, HeaderFields, MessageType, message_bus, new_method_return, new_signal
    from jeepney.io.blocking import open_dbus_connection

NOTIFICATIONS = "org.freedesktop.Notifications"
NUMBER = 7


class Desktop:
    def __init__(self, address: str, name: str) -> None:
        self.calls: list[tuple[str, tuple]] = []
        self.closing = threading.Event()
        self._bus = open_dbus_connection(address)
        self._bus.send_and_get_reply(message_bus.RequestName(name))

    def called(self, method: str) -> list[tuple]:
        return [arguments for name, arguments in self.calls if name == method]

    def click_notification(self) -> None:
        source = DBusAddress("/org/freedesktop/Notifications", interface=NOTIFICATIONS)
        self._bus.send(new_signal(source, "ActionInvoked", "us", (NUMBER, "default")))

    def serve(self) -> None:
        with self._bus:
            while not self.closing.is_set():
                with suppress(TimeoutError):
                    self._answer(self._bus.receive(timeout=0.05))

    def _answer(self, message) -> None:
        if message.header.message_type == MessageType.method_call:
            method = message.header.fields[HeaderFields.member]
            replies = {"GetCapabilities": ("as", (["actions", "body-markup"],)), "Uninhibit": ()}
            self._bus.send(new_method_return(message, *replies.get(method, ("u", (NUMBER,)))))
            self.calls.append((method, message.body))


@contextmanager
def desktop_service(address: str, name: str) -> Iterator[Desktop]:
    desktop = Desktop(address, name)
    thread = threading.Thread(target=desktop.serve, daemon=True)
    thread.start()
    try:
        yield desktop
    finally:
        desktop.closing.set()
        thread.join()
