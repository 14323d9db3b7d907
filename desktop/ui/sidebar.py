"""The places of the window, and the errands that are running now."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from desktop.ui.errands.rows import LiveRow
from desktop.ui.kit import Icon, Scroller, Text, button, column, row, tr
from desktop.ui.kit.theme import restyle, scaled
from desktop.ui.services import Services


class Place(NamedTuple):
    """An entry of the sidebar. Its page is built when it is first opened."""

    name: str
    title: str
    icon: str
    build: Callable[[Services], QWidget]


class Sidebar(QFrame):
    def __init__(self, services: Services, places: Sequence[Place]) -> None:
        super().__init__()
        self._services = services
        self.setProperty("role", "sidebar")
        self.setAccessibleName(tr("Places"))
        self._buttons = {}
        for number, place in enumerate(places, 1):
            go = partial(services.show_page, place.name)
            self._buttons[place.name] = button(place.title, go, "place", place.icon)
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self._jump, go))
        self._rows: dict[str, LiveRow] = {}
        self._now = Text(tr("Running now"), "small")
        self._now.setContentsMargins(11, 14, 0, 2)
        self._live = Scroller(self._now, gap=4)
        self._live.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._live.setAccessibleName(tr("Running now"))
        name = Text("Handrail", "heading")
        brand = row(Icon("handrail", side=28), name, gap=10, margin=8, grow=name)
        *upper, settings, last = self._buttons.values()
        self.setLayout(column(brand, 8, *upper, self._live, settings, last, gap=2, margin=10, grow=self._live))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        services.live_changed.connect(self._list_live)
        self._list_live()

    def sizeHint(self) -> QSize:
        """Wide enough for any place in bold, so that it keeps still when another is marked."""
        bold = self.font()
        bold.setBold(True)
        widest = max(QFontMetrics(bold).horizontalAdvance(place.text()) for place in self._buttons.values())
        return QSize(max(204, widest + scaled(22) + 44), 0)

    def mark(self, name: str) -> None:
        for key, place in self._buttons.items():
            # Not a checked state, which a screen reader calls a tick box.
            restyle(place, current="yes" if key == name else "no")
            place.setAccessibleDescription(tr("You are here") if key == name else "")

    def _jump(self, go: Callable[[], None]) -> None:
        """A shortcut takes the keyboard to the page, even from the sidebar."""
        if focused := self.focusWidget():
            focused.clearFocus()
        go()

    def _list_live(self) -> None:
        live = self._services.live
        for run in self._rows.keys() - live.keys():
            self._rows[run].hide()
            self._rows.pop(run).deleteLater()
        for run, (task, activity) in live.items():
            if run not in self._rows:
                self._rows[run] = LiveRow(task, partial(self._services.show_run, run))
                self._live.body.addWidget(self._rows[run])
            self._rows[run].show_state(activity)
        self._now.setVisible(bool(live))
