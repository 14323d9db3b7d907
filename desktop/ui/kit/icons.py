"""Line drawings from assets/icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from desktop.ui.kit.theme import ICONS, colour, scaled


@cache
def _drawing(name: str, ink: str) -> QSvgRenderer:
    return QSvgRenderer((ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode()))


def draw(painter: QPainter, name: str, tone: str, where: QRectF) -> None:
    _drawing(name, colour(tone).name()).render(painter, where)


def icon(name: str, tone: str = "text") -> QIcon:
    """In the colours of the moment. "handrail" is the app's own icon."""
    return _icon(name, colour(tone).name())


@cache
def _icon(name: str, ink: str) -> QIcon:
    made = QIcon()
    for side in (16, 32, 48, 64, 256) if name == "handrail" else (18, 36, 54):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            _drawing(name, ink).render(painter)
        made.addPixmap(pixmap)
    return made


class Icon(QWidget):
    """A decoration that follows the theme."""

    def __init__(self, name: str, tone: str = "muted", side: int = 20) -> None:
        super().__init__()
        self._side = side
        self.setFixedSize(scaled(side), scaled(side))
        self.change(name, tone)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self.setFixedSize(scaled(self._side), scaled(self._side))

    def change(self, name: str, tone: str) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw(painter, self._name, self._tone, QRectF(self.rect()))
