"""Buttons whose words wrap."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QSize
from PySide6.QtWidgets import QCheckBox, QLayout, QSizePolicy

from desktop.ui.kit.controls import Button
from desktop.ui.kit.icons import Icon
from desktop.ui.kit.layout import row
from desktop.ui.kit.text import Text
from desktop.ui.kit.theme import scaled


class RowButton(Button):
    """A button with a layout inside."""

    def __init__(self, inside: QLayout, on_click: Callable[[], object]) -> None:
        super().__init__("", "tile")
        self._inside = inside
        self.setLayout(inside)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()


class Tile(RowButton):
    def __init__(self, text: str, on_click: Callable[[], object], icon: str | None = None, margin: int = 12) -> None:
        words = Text(text)
        signs = [Icon(icon, "accent")] if icon else []
        super().__init__(row(*signs, words, gap=12, margin=margin, grow=words), on_click)
        self.setAccessibleName(text)


class TickBox(QCheckBox):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._inside = row(Text(text))
        self.setLayout(self._inside)
        self.setAccessibleName(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._make_room()

    def _make_room(self) -> None:
        self._inside.setContentsMargins(scaled(16) + 16, 4, 4, 4)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._make_room()
        super().changeEvent(event)

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()
