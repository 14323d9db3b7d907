"""Takes a window away from the window manager, which then cannot give it the keyboard, whatever Chromium asks."""

from contextlib import suppress
from typing import Any

import xcffib
from xcffib import xproto

TO_THE_MANAGER = xproto.EventMask.SubstructureRedirect | xproto.EventMask.SubstructureNotify


class X11Window:
    """The window whose title holds `mark`. It raises no error: a window that cannot be withdrawn is minimised."""

    def __init__(self, mark: str) -> None:
        self._mark = mark.encode()
        self._connection: Any = xcffib.connect()  # type: ignore[no-untyped-call]
        self._root: int = self._connection.get_setup().roots[self._connection.pref_screen].root
        self._id: int | None = None
        self.withdrawn = False

    def withdraw(self) -> bool:
        with suppress(xcffib.XcffibException):
            self._id = self._id or self._find()
            if self._id and not self.withdrawn:
                core = self._connection.core
                core.UnmapWindow(self._id)
                # A minimised window is unmapped already, so the manager has to be told (ICCCM 4.1.4).
                told = xproto.UnmapNotifyEvent.synthetic(self._root, self._id, False)  # type: ignore[no-untyped-call]
                core.SendEventChecked(False, self._root, TO_THE_MANAGER, told.pack()).check()
                self.withdrawn = True
        return self.withdrawn

    def give_back(self) -> None:
        if self.withdrawn:
            self.withdrawn = False
            with suppress(xcffib.XcffibException):
                self._connection.core.MapWindowChecked(self._id).check()

    @property
    def managed(self) -> bool:
        with suppress(xcffib.XcffibException):
            return self._id in self._listed()
        return False

    def close(self) -> None:
        with suppress(xcffib.XcffibException):
            self._connection.disconnect()

    def _find(self) -> int | None:
        for window in self._listed():
            with suppress(xproto.WindowError):  # It has closed meanwhile.
                if self._mark in self._read(window, "_NET_WM_NAME").buf():
                    return window
        return None

    def _listed(self) -> list[int]:
        return list(self._read(self._root, "_NET_CLIENT_LIST").to_atoms())

    def _read(self, window: int, name: str) -> Any:
        core = self._connection.core
        atom = core.InternAtom(False, len(name), name).reply().atom
        return core.GetProperty(False, window, atom, xproto.GetPropertyType.Any, 0, 4096).reply().value
