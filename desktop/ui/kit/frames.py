"""Pages, and the boxes that go on them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from desktop.ui.kit.icons import Icon
from desktop.ui.kit.layout import STRETCH, Item, add, column, row
from desktop.ui.kit.text import Text, spoken
from desktop.ui.kit.theme import Tone, restyle

_SIGNS = {"muted": "info", "accent": "info", "good": "check", "warn": "warning", "bad": "warning"}


class Card(QFrame):
    """A column on a raised ground, or on a coloured one. Add more to `.body`."""

    def __init__(self, *items: Item, tone: Tone | None = None, gap: int = 8, margin: int = 16) -> None:
        super().__init__()
        restyle(self, role="wash" if tone else "card", tone=tone)
        self.body = column(*items, gap=gap, margin=margin)
        self.setLayout(self.body)


class Section(Card):
    """A card with a heading, as in Settings."""

    def __init__(self, title: str, about: str = "", *items: Item) -> None:
        super().__init__(Text(title, "heading"), *([Text(about, "muted")] if about else []), *items, gap=10, margin=18)
        self.setAccessibleName(title)


class Banner(Card):
    """A sentence with a sign and perhaps buttons. Hidden while it has nothing to say."""

    def __init__(self, text: str = "", tone: Tone = "warn", *buttons: QWidget) -> None:
        self._sign, self.words = Icon(_SIGNS[tone], tone), Text(text, selectable=True)
        super().__init__(row(self._sign, self.words, *buttons, gap=10, grow=self.words), tone=tone, margin=10)
        if not text:
            self.hide()

    def say(self, text: str, tone: Tone | None = None) -> None:
        if tone:
            restyle(self, tone=tone)
            self._sign.change(_SIGNS[tone], tone)
        self.words.say(text)
        self.setVisible(bool(text))


class EmptyState(QWidget):
    """What a list shows before it has anything in it."""

    def __init__(self, icon: str, title: str, about: str, *buttons: QWidget) -> None:
        super().__init__()
        heading, words = Text(title, "heading"), Text(about, "muted")
        for label in (heading, words):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sign = row(STRETCH, Icon(icon, "accent", 44), STRETCH)
        middle = column(sign, heading, words, 6, row(STRETCH, *buttons, STRETCH))
        centred = row(STRETCH, middle, STRETCH)
        centred.setStretch(1, 4)
        self.setLayout(column(STRETCH, centred, STRETCH, margin=28))


class Scroller(QScrollArea):
    """A column that scrolls up and down. Add to `.body`."""

    def __init__(self, *items: Item, gap: int = 12, margin: int = 0, centred: bool = False) -> None:
        super().__init__()
        self.body = column(*items, gap=gap)
        inside = QWidget()
        inside.setProperty("role", "scrolled")
        inside.setLayout(column(*([STRETCH] if centred else []), self.body, STRETCH, gap=0, margin=margin))
        self.setWidget(inside)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setAccessibleDescription(spoken(self))
        super().focusInEvent(event)


class Page(QWidget):
    """A title with buttons beside it, a banner for news and errors, and a scrolling `.body`."""

    def __init__(self, title: str, about: str = "", *buttons: QWidget, scroll: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.banner = Banner()
        heading = Text(title, "title")
        self.header = row(heading, *buttons, grow=heading)
        top = column(self.header, *([Text(about, "muted")] if about else []), self.banner, gap=6)
        top.setContentsMargins(28, 24, 28, 14)
        scroller = Scroller() if scroll else None
        if scroller is not None:
            scroller.setAccessibleName(title)
        self.body = scroller.body if scroller is not None else column(gap=12)
        self.body.setContentsMargins(28, 0, 28, 24)
        below = scroller or self.body
        self.setLayout(column(top, below, gap=0, grow=below))

    def add(self, *items: Item) -> None:
        add(self.body, *items)
