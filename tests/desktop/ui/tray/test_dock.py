"""The states go in through the function that Qt's macOS plug-in calls, with the arguments that it gives."""

import ctypes
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It finds Qt's function by its name on Linux")
TELL = "_ZN22QWindowSystemInterface29handleApplicationStateChangedINS_19SynchronousDeliveryEEEvN2Qt16ApplicationStateEb"
ACTIVE, INACTIVE = Qt.ApplicationState.ApplicationActive, Qt.ApplicationState.ApplicationInactive


def becomes(state, forced=False):
    ctypes.PyDLL("libQt6Gui.so.6")[TELL](state.value, ctypes.c_bool(forced))


def click_dock():
    becomes(ACTIVE)
    becomes(ACTIVE, forced=True)


def test_only_a_click_on_the_dock_brings_the_window_back(app, store, qtbot, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QSystemTrayIcon.isSystemTrayAvailable", lambda: True)
    store.save_settings(welcomed=True)
    window = app.open(background=True).window
    for state in (INACTIVE, ACTIVE, ACTIVE, INACTIVE):
        becomes(state)
    qtbot.addWidget(dialog := QDialog())
    with qtbot.waitActive(dialog):
        dialog.show()
        dialog.activateWindow()
    dialog.close()
    app.settle()
    assert not window.isVisible()

    for put_away in (lambda: becomes(INACTIVE), window.close, window.showMinimized):
        put_away()
        click_dock()
        assert window.isVisible() and not window.isMinimized() and not app.left
