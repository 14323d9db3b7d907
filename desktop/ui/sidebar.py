"""The places of the window, and the errands that are running now."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame

from desktop.ui.errands.rows import LiveRow
from desktop.ui.kit import Icon, Scroller, Text, button, column, row, tr
from desktop.ui.registry import Place
from desktop.ui.services import Services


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
            self._buttons[place.name].setCheckable(True)
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, go)
        self._rows: dict[str, LiveRow] = {}
        self._now = Text(tr("Running now"), "small")
        self._now.setContentsMargins(11, 14, 0, 2)
        self._live = Scroller(self._now, gap=4)
        self._live.setAccessibleName(tr("Running now"))
        name = Text("Handrail", "heading")
        brand = row(Icon("handrail", side=28), name, gap=10, margin=8, grow=name)
        *upper, last = self._buttons.values()
        self.setLayout(column(brand, 8, *upper, self._live, last, gap=2, margin=10, grow=self._live))
        self.ensurePolished()
        self.setFixedWidth(max(204, *(place.sizeHint().width() + 32 for place in self._buttons.values())))
        services.live_changed.connect(self._list_live)
        self._list_live()

    def mark(self, name: str) -> None:
        for key, place in self._buttons.items():
            place.setChecked(key == name)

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
