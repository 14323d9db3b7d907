"""Screenshots: decoded off the Qt thread, and drawn sharp at any size."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from desktop.language.formats import tr
from desktop.ui.kit.background import in_background
from desktop.ui.kit.controls import button
from desktop.ui.kit.dialogs import Dialog
from desktop.ui.kit.frames import Scroller
from desktop.ui.kit.layout import Item
from desktop.ui.kit.theme import colour


def shrunk(image: QImage, size: QSize) -> QImage:
    return image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)


def draw_framed(painter: QPainter, image: QImage, box: QRectF, radius: float, focused: bool = False) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    if image.isNull():
        painter.fillRect(box, colour("muted_wash"))
    else:
        painter.drawImage(box, image)
    painter.strokePath(outline, QPen(colour("accent"), 5) if focused else QPen(colour("line"), 2))
    painter.restore()


class Picture(QLabel):
    """As wide as it is allowed, and as tall as that needs. With no picture it shows a sentence instead."""

    def __init__(self, name: str, empty: str = "", shape: float = 1.6) -> None:
        super().__init__()
        self.image, self._fitted = QImage(), QImage()
        self.empty, self._shape = empty, shape
        self._source: Path | bytes | None = None
        self._decoding = False
        self._on_open: Callable[[], object] | None = None
        self.setAccessibleName(name)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def load(self, source: Path | bytes) -> None:
        """Of the pictures that arrive while one is being decoded, only the newest is shown."""
        self._source = source
        if not self._decoding:
            self._decoding = True
            in_background(
                self,
                lambda: QImage(str(source)) if isinstance(source, Path) else QImage.fromData(source),
                lambda image: self._decoded(source, image),
            )

    def _decoded(self, source: Path | bytes, image: QImage) -> None:
        self._decoding = False
        self.image, self._fitted = image if self.isVisible() else QImage(), QImage()
        if image.isNull():
            self.empty = tr("This picture is no longer kept.")
        self.update()
        if self._source is not None and self._source is not source:
            self.load(self._source)

    def hideEvent(self, event: QHideEvent) -> None:
        """Python frees a deleted widget only at a rare full collection, and a decoded screenshot takes 4 MB."""
        self.image, self._fitted = QImage(), QImage()

    def showEvent(self, event: QShowEvent) -> None:
        if self._source is not None and self.image.isNull():
            self.load(self._source)

    def enlargeable(self) -> "Picture":
        self._on_open = lambda: show_picture(self, self.accessibleName(), self._source)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tr("Click to enlarge"))
        return self

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._on_open and not self.image.isNull():
            self._on_open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._on_open and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return):
            self._on_open()
        else:
            event.ignore()

    def heightForWidth(self, width: int) -> int:
        return round(width / self._shape)

    def sizeHint(self) -> QSize:
        return QSize(320, self.heightForWidth(320))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 75)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        if not self.image.isNull():
            size = self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
            box = QRectF((self.width() - size.width()) // 2, 0, size.width(), size.height())
            pixels = size * self.devicePixelRatioF()
            if abs(self._fitted.width() - pixels.width()) > 1:
                self._fitted = shrunk(self.image, pixels)
        with QPainter(self) as painter:
            draw_framed(painter, self._fitted, box, 8, self.hasFocus())
            if self.image.isNull():
                painter.setPen(colour("muted"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(box.adjusted(20, 0, -20, 0), flags, self.empty)


def show_picture(parent: QWidget, title: str, source: Path | bytes | None, *words: Item) -> Dialog:
    """A picture as large as the screen allows, under some words about it."""
    inside = Scroller(*words, gap=8)
    inside.setAccessibleName(title)
    dialog = Dialog(parent.window(), title, inside)
    room = parent.screen().availableSize()
    dialog.resize(560, 320)
    if source is not None:
        picture = Picture(title)
        picture.load(source)
        inside.body.addWidget(picture)
        height = min(860, room.height() - 60)
        dialog.resize(min(round((height - 140 - 30 * len(words)) * 1.6) + 44, room.width() - 40), height)
    close = button(tr("Close"), dialog.accept)
    close.setDefault(True)
    dialog.buttons.addWidget(close)
    dialog.open()
    return dialog
