"""The system's own notifications. They never take the keyboard, and a click only opens the window."""

import html
import logging
import sys
import threading
import time
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QSystemTrayIcon

from desktop.ui.kit import tr
from desktop.ui.kit.theme import ICONS
from desktop.ui.tray.notifications import Notification

log = logging.getLogger(__name__)
SERVICE, PATH = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"
ANSWER_SECONDS = 5
CLICKABLE_SECONDS = 12 * 3600


class Notifier(QObject):
    clicked = Signal(object)
    """The `Notification` that the person clicked."""
    _undelivered = Signal(object)

    def __init__(self, icon: QSystemTrayIcon) -> None:
        super().__init__(icon)
        self._icon = icon
        self._latest: Notification | None = None
        icon.messageClicked.connect(lambda: self._latest and self.clicked.emit(self._latest))
        self._undelivered.connect(self._through_icon, Qt.ConnectionType.QueuedConnection)

    def tell(self, notification: Notification) -> None:
        # On Linux, Qt notifies only through a tray, which GNOME lacks, and lets a page's text pass as markup.
        if sys.platform == "linux":
            threading.Thread(target=self._through_desktop, args=(notification, tr("Open")), daemon=True).start()
        else:
            self._through_icon(notification)

    def _through_icon(self, notification: Notification) -> None:
        self._latest = notification
        if QSystemTrayIcon.isSystemTrayAvailable():
            self._icon.showMessage(notification.title, notification.text, self._icon.icon(), 15_000)

    def _through_desktop(self, notification: Notification, verb: str) -> None:
        with suppress(RuntimeError):  # The app has quit meanwhile.
            try:
                clicked = _notify(notification, verb)
            except Exception as error:
                log.info("The desktop shows no notifications: %s", type(error).__name__)
                self._undelivered.emit(notification)
            else:
                if clicked:
                    self.clicked.emit(notification)


def _notify(notification: Notification, verb: str) -> bool:
    """Blocks until the notification is gone, and says whether it was clicked."""
    from jeepney import DBusAddress, HeaderFields, MatchRule, message_bus, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    with open_dbus_connection() as bus:

        def call(method: str, *signed: object) -> object:
            message = new_method_call(DBusAddress(PATH, SERVICE, SERVICE), method, *signed)
            return unwrap_msg(bus.send_and_get_reply(message, timeout=ANSWER_SECONDS))[0]

        text = (
            html.escape(notification.text, quote=False)
            if "body-markup" in str(call("GetCapabilities"))
            else notification.text
        )
        rule = MatchRule(type="signal", interface=SERVICE, path=PATH)
        bus.send_and_get_reply(message_bus.AddMatch(rule), timeout=ANSWER_SECONDS)
        with bus.filter(rule, bufsize=64) as signals:
            hints = {"desktop-entry": ("s", "handrail")}
            details = (
                "Handrail",
                0,
                str(ICONS / "handrail.svg"),
                notification.title,
                text,
                ["default", verb],
                hints,
                -1,
            )
            number, give_up = call("Notify", "susssasa{sv}i", details), time.monotonic() + CLICKABLE_SECONDS
            with suppress(OSError):
                while (signal := bus.recv_until_filtered(signals, timeout=give_up - time.monotonic())) is not None:
                    member = signal.header.fields[HeaderFields.member]
                    if signal.body[0] == number and member in ("ActionInvoked", "NotificationClosed"):
                        return bool(member == "ActionInvoked")
    return False
