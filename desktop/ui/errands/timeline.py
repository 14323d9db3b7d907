"""A run's steps with their thumbnails. Only the rows in view are drawn, so a thousand cost no more than ten."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetrics,
    QImage,
    QKeyEvent,
    QPainter,
    QPen,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop.ui.errands.entries import Entry
from desktop.ui.kit import Text, in_background, tr
from desktop.ui.kit.controls import ENTER
from desktop.ui.kit.icons import draw
from desktop.ui.kit.pictures import draw_framed, show_picture, shrunk
from desktop.ui.kit.text import breakable
from desktop.ui.kit.theme import colour

THUMB = QSize(72, 45)
PAD, GAP, SIGN = 9, 4, 18
KEPT_THUMBS = 120
LONGEST = 1200
"""Characters drawn in a row. Opening the row shows the rest."""
WRAP = Qt.TextFlag.TextWordWrap.value
Index = QModelIndex | QPersistentModelIndex


class Timeline(QListView):
    def __init__(self, picture: Callable[[str], Path]) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._picture = picture
        self._thumbs: dict[str, QImage] = {}
        self._rows = QStandardItemModel(self)
        self._following = True
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self))
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("What has happened so far"))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setWordWrap(True)
        self.clicked.connect(self._open)
        bar = self.verticalScrollBar()
        bar.setSingleStep(20)
        bar.valueChanged.connect(self._scrolled)
        bar.rangeChanged.connect(self._grown)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._rows.appendRow(QStandardItem("\n".join(filter(None, (entry.title, entry.text, footnote(entry))))))

    def _scrolled(self, value: int) -> None:
        """New steps keep the end in view, unless the person has scrolled back to read."""
        self._following = value >= self.verticalScrollBar().maximum() - 8

    def _grown(self, _least: int, most: int) -> None:
        if self._following:
            self.verticalScrollBar().setValue(most)

    def thumbnail(self, name: str) -> QImage:
        """Blank until it has been read."""
        if name not in self._thumbs:
            if len(self._thumbs) >= KEPT_THUMBS:
                del self._thumbs[next(iter(self._thumbs))]
            self._thumbs[name] = QImage()
            path, size = self._picture(name), THUMB * self.devicePixelRatioF()
            in_background(self, lambda: _read(path, size), lambda image: self._got(name, image))
        return self._thumbs[name]

    def _got(self, name: str, image: QImage) -> None:
        self._thumbs[name] = image
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The keyboard starts at the latest step, which is the one in view."""
        if event.reason() != Qt.FocusReason.MouseFocusReason and not self.currentIndex().isValid():
            self.setCurrentIndex(self._rows.index(len(self.entries) - 1, 0))
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: Index) -> None:
        entry = self.entries[index.row()]
        if entry.picture or entry.withheld or max(len(entry.text), len(entry.title)) > LONGEST:
            show_entry(self, entry, self._picture)


def show_entry(parent: QListView, entry: Entry, picture: Callable[[str], Path]) -> None:
    step = entry.tone == "plain"
    words = [Text(text, selectable=True) for text in (entry.title if step else "", entry.text) if text]
    if entry.withheld:
        hidden = tr("Not visible on the page, so not trusted and kept from the AI: {text}")
        words.append(Text(hidden.format(text=" · ".join(entry.withheld)), "small", selectable=True))
    title = tr("One step") if step else entry.title
    show_picture(parent, title, picture(entry.picture) if entry.picture else None, *words)


def footnote(entry: Entry) -> str:
    return tr("This did not work.") if entry.tone == "plain" and entry.icon == "warning" else ""


def _read(path: Path, size: QSize) -> QImage:
    image = QImage(str(path))
    return image if image.isNull() else shrunk(image, size)


@lru_cache(maxsize=8192)
def _height(text: str, font: QFont, width: int) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), WRAP, text).height()


class _Painter(QStyledItemDelegate):
    def __init__(self, view: Timeline) -> None:
        super().__init__(view)
        self._view = view
        self._sizes: dict[int, tuple[int, QSize]] = {}

    def _lines(self, entry: Entry) -> list[tuple[str, QFont, str]]:
        """Each paragraph with its font and its ink."""
        body, strong, small = (QFont(self._view.font()) for _ in range(3))
        strong.setWeight(QFont.Weight.DemiBold)
        small.setPointSizeF(body.pointSizeF() * 0.92)
        if entry.tone == "plain":
            lines = [(entry.title, body, "text"), (entry.text, small, "muted"), (footnote(entry), small, "bad")]
        else:
            lines = [(entry.title, strong, "text"), (entry.text, body, "text")]
        return [(_cut(text), font, ink) for text, font, ink in lines if text]

    def _span(self, entry: Entry) -> tuple[int, int]:
        """Where a row's words begin, and how wide they may be."""
        left = 2 * PAD + (THUMB.width() if entry.tone == "plain" else SIGN)
        right = PAD + (THUMB.width() + PAD if entry.picture and entry.tone != "plain" else 0)
        return left, max(60, self._view.viewport().width() - left - right)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Qt asks about every row again whenever one is added."""
        row, width = index.row(), self._view.viewport().width()
        if row not in self._sizes or self._sizes[row][0] != width:
            self._sizes[row] = width, self._measure(self._view.entries[row])
        return self._sizes[row][1]

    def _measure(self, entry: Entry) -> QSize:
        width = self._span(entry)[1]
        words = sum(_height(text, font, width) for text, font, _ in self._lines(entry))
        return QSize(60, max(words, THUMB.height() if entry.picture else SIGN) + 2 * PAD + GAP - _tight(entry) * 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry = self._view.entries[index.row()]
        box = QRectF(option.rect).adjusted(1, 1, -1, 1 - GAP)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QPen(colour("accent"), 2) if focused else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(colour("window" if entry.tone == "plain" else f"{entry.tone}_wash"))
        painter.drawRoundedRect(box, 8, 8)
        top = box.top() + PAD - 1 - _tight(entry)
        self._paint_signs(painter, entry, box, top)
        left, width = self._span(entry)
        for text, font, ink in self._lines(entry):
            painter.setFont(font)
            painter.setPen(colour(ink))
            height = _height(text, font, width)
            painter.drawText(QRectF(left, top, width, height), WRAP, text)
            top += height
        painter.restore()

    def _paint_signs(self, painter: QPainter, entry: Entry, box: QRectF, top: float) -> None:
        step = entry.tone == "plain"
        if entry.picture:
            left = PAD if step else box.right() - PAD - THUMB.width()
            where = QRectF(left, top, THUMB.width(), THUMB.height())
            draw_framed(painter, self._view.thumbnail(entry.picture), where, 4)
        if not (step and entry.picture):
            left = PAD + (THUMB.width() - SIGN if step else 0)
            draw(painter, entry.icon, "muted" if step else entry.tone, QRectF(left, top, SIGN, SIGN))


def _tight(entry: Entry) -> int:
    """Steps have no ground, and so need less room around them."""
    return 4 if entry.tone == "plain" else 0


def _cut(text: str) -> str:
    return breakable(text[:LONGEST] + ("…" if len(text) > LONGEST else ""))
