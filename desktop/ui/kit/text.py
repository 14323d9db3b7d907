"""Labels that never read their text as markup, since much of it comes from web pages."""

import html
import re
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from desktop.ui.kit.theme import Tone, restyle

Role = Literal["body", "title", "heading", "strong", "muted", "small", "error", "good", "code"]

_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_UNBROKEN = re.compile(r"[!-~]{28,}")


def unreordered(text: str) -> str:
    """Drops the direction overrides that could make "€91" read "€19"."""
    return _REORDERING.sub("", text)


def breakable(text: str) -> str:
    """Lets a long address or code wrap."""
    return _UNBROKEN.sub(lambda word: "\u200b".join(word[0]), unreordered(text))


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is given markup that spells the text."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>"


def set_tip(widget: QWidget, text: str) -> None:
    """With no description, a screen reader would read out the tooltip's markup."""
    widget.setToolTip(plain_tip(text) if text else "")
    widget.setAccessibleDescription(text)


def spoken(shown: QWidget) -> str:
    """All the words in it as one text, for a screen reader, which passes over most labels."""
    labels = (label for label in shown.findChildren(Text) if label.text() and label.isVisibleTo(shown))
    return ". ".join(label.text().rstrip(".:") for label in labels)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say something that appeared away from the keyboard's focus."""
    if QAccessible.isActive() and text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Text(QLabel):
    """Plain text that wraps."""

    def __init__(self, text: str = "", role: Role = "body", wrap: bool = True, selectable: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        if selectable:
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(breakable(text) if self.wordWrap() else unreordered(text))

    def text(self) -> str:
        return super().text().replace("\u200b", "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy) and self.hasSelectedText():
            QGuiApplication.clipboard().setText(self.selectedText().replace("\u200b", ""))
        else:
            super().keyPressEvent(event)

    def say(self, text: str, role: Role | None = None) -> None:
        """For a message that comes and goes: hidden while empty, and read aloud by a screen reader."""
        self.setText(text)
        self.setVisible(bool(text))
        if role:
            restyle(self, role=role)
        announce(self, text)


class Line(Text):
    """One line, cut with an ellipsis where it does not fit."""

    def __init__(self, text: str = "", role: Role = "body") -> None:
        super().__init__(text, role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        set_tip(self, text[:1000])

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Badge(Text):
    """A word or two on a coloured pill."""

    def __init__(self, text: str = "", tone: Tone = "muted") -> None:
        super().__init__(text, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        restyle(self, role="badge", tone=tone)

    def change(self, text: str, tone: Tone) -> None:
        self.setText(text)
        restyle(self, tone=tone)
