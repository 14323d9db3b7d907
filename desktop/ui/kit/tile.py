"""A button whose words wrap."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from desktop.ui.kit.controls import Button
from desktop.ui.kit.icons import Icon
from desktop.ui.kit.layout import row
from desktop.ui.kit.text import Text


class Tile(Button):
    def __init__(self, text: str, on_click: Callable[[], object], icon: str | None = None, margin: int = 12) -> None:
        super().__init__("", "tile")
        words = Text(text)
        self._inside = row(*([Icon(icon, "accent")] if icon else []), words, gap=12, margin=margin, grow=words)
        self.setLayout(self._inside)
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()
