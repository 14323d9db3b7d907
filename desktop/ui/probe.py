"""Answers `handrail doctor`, through an exit code."""

from PySide6.QtWidgets import QApplication, QSystemTrayIcon


def probe_tray() -> int:
    _app = QApplication([])
    return 0 if QSystemTrayIcon.isSystemTrayAvailable() else 3
