"""The tray's icon. Each mood has a shape of its own, so that colour is never the only sign."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from desktop.ui.kit.icons import draw
from desktop.ui.tray.open_runs import Mood

GROUNDS = {"working": "#1d6fe0", "needs_you": "#d9480f", "paused": "#5b6470"}
BADGE = QRectF(26, 26, 38, 38)


@cache
def tray_icon(mood: Mood) -> QIcon:
    icon = QIcon()
    for side in (16, 22, 24, 32, 48, 64):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(side / 64, side / 64)
            draw(painter, "handrail", "text", QRectF(0, 0, 64, 64))
            if mood != "idle":
                _badge(painter, mood)
        icon.addPixmap(pixmap)
    return icon


def _badge(painter: QPainter, mood: Mood) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("white"))
    painter.drawEllipse(BADGE)
    painter.setBrush(QColor(GROUNDS[mood]))
    painter.drawEllipse(BADGE.adjusted(2, 2, -2, -2))
    painter.setBrush(QColor("white"))
    painter.translate(BADGE.center())
    if mood == "working":
        painter.drawPolygon([QPointF(-6, -10), QPointF(11, 0), QPointF(-6, 10)])
    elif mood == "paused":
        painter.drawRects([QRectF(-8, -9, 6, 18), QRectF(2, -9, 6, 18)])
    else:
        painter.drawRects([QRectF(-3, -12, 6, 14), QRectF(-3, 6, 6, 6)])
