"""Buttons and fields, each with a name that a screen reader can say."""

from collections.abc import Callable, Mapping
from typing import Literal

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QPushButton

from desktop.ui.kit.icons import icon as drawn
from desktop.ui.kit.text import set_tip
from desktop.ui.kit.theme import scaled

Role = Literal["plain", "primary", "danger", "quiet", "icon", "tile", "place"]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_INK = {"primary": "on_accent", "danger": "bad", "quiet": "accent", "tile": "accent", "icon": "muted"}


class Button(QPushButton):
    def __init__(self, text: str, role: Role = "plain", icon: str | None = None) -> None:
        super().__init__()
        self._icon, self._ink = icon, _INK.get(role, "text")
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.change(text, icon)

    def change(self, text: str, icon: str | None = None) -> None:
        self._icon = icon
        # An ampersand would become a shortcut, and a style sheet has no way to space an icon from its text.
        self.setText((" " if icon and text else "") + text.replace("&", "&&"))
        self.setAccessibleName(text)
        self._tint()

    def _tint(self) -> None:
        if self._icon:
            self.setIconSize(QSize(scaled(18), scaled(18)))
            self.setIcon(drawn(self._icon, self._ink))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(
    text: str, on_click: Callable[[], object] | None = None, role: Role = "plain", icon: str | None = None
) -> Button:
    made = Button(text, role, icon)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> Button:
    made = button("", on_click, "icon", icon)
    made.setAccessibleName(name)
    set_tip(made, name)
    return made


def field(name: str, text: str = "", hint: str = "", secret: bool = False) -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    if secret:
        made.setEchoMode(QLineEdit.EchoMode.Password)
    return made


class _TextBox(QPlainTextEdit):
    on_enter: Callable[[], object] | None = None
    lines = 3

    def changeEvent(self, event: QEvent) -> None:
        self.fit()
        super().changeEvent(event)

    def fit(self) -> None:
        self.setFixedHeight(self.fontMetrics().lineSpacing() * self.lines + 26)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.on_enter and event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.on_enter()
        else:
            super().keyPressEvent(event)


def text_box(name: str, hint: str = "", lines: int = 3, on_enter: Callable[[], object] | None = None) -> QPlainTextEdit:
    """Several lines. Tab leaves it. With `on_enter`, Enter sends and Shift+Enter starts a line."""
    made = _TextBox()
    made.on_enter, made.lines = on_enter, lines
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    made.setTabChangesFocus(True)
    made.fit()
    return made


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page past it must not change it."""
        event.ignore()


def choice(name: str, options: Mapping[object, str] | Mapping[str, str], current: object = None) -> QComboBox:
    """`options` maps each value to its words. Read the value with `.currentData()`."""
    made = _Choice()
    made.setAccessibleName(name)
    # On Linux, Qt gives a screen reader the chosen option in place of that name.
    made.setAccessibleDescription(name)
    made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    for value, words in options.items():
        made.addItem(words, value)
    made.setCurrentIndex(max(made.findData(current), 0))
    return made
