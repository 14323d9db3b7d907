"""Light and dark. Widgets never name a colour: they set a `role` or a `tone`, which theme.qss paints."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

Tone = Literal["muted", "accent", "good", "warn", "bad"]
ICONS = Path(str(files("assets") / "icons"))


class Colours(NamedTuple):
    window: str
    sidebar: str
    card: str
    line: str
    edge: str
    text: str
    muted: str
    muted_wash: str
    accent: str
    accent_hover: str
    accent_wash: str
    on_accent: str
    good: str
    good_wash: str
    warn: str
    warn_wash: str
    bad: str
    bad_wash: str


LIGHT = Colours(
    window="#f8f7f4", sidebar="#efede8", card="#ffffff", line="#e0ddd5", edge="#8c8f8d",
    text="#1d2423", muted="#59625f", muted_wash="#e9e7e1",
    accent="#0b6b63", accent_hover="#08554f", accent_wash="#dcedea", on_accent="#ffffff",
    good="#1c6b35", good_wash="#e0f1e3", warn="#7d4e00", warn_wash="#fcf0d4", bad="#ab2a22", bad_wash="#fbe6e3",
)  # fmt: skip
DARK = Colours(
    window="#191d1d", sidebar="#131616", card="#232828", line="#343b3a", edge="#737d7b",
    text="#e9edec", muted="#a3aeab", muted_wash="#2e3434",
    accent="#62cfc1", accent_hover="#86ded3", accent_wash="#1b3835", on_accent="#06211e",
    good="#83d69b", good_wash="#1d3625", warn="#f0c469", warn_wash="#3b3018", bad="#ff9f96", bad_wash="#422321",
)  # fmt: skip

_ROLES = {
    "Window": "window", "WindowText": "text", "Base": "card", "AlternateBase": "window", "Text": "text",
    "Button": "card", "ButtonText": "text", "ToolTipBase": "card", "ToolTipText": "text", "PlaceholderText": "muted",
    "Highlight": "accent", "HighlightedText": "on_accent", "Link": "accent", "Accent": "accent", "Mid": "line",
}  # fmt: skip


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def colour(name: str) -> QColor:
    return QColor(getattr(colours(), name))


def apply(choice: str = "system", text_size: int = 100) -> None:
    """`choice` is "light", "dark" or "system", and `text_size` a percentage of the system's."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    font, points = app.font(), _system_points() * text_size / 100
    if app.styleSheet() and (chosen, points) == (colours(), font.pointSizeF()):
        return
    if not app.styleSheet():
        app.setStyle("Fusion")
    font.setPointSizeF(points)
    app.setFont(font)
    app.setPalette(_palette(chosen))
    app.setStyleSheet(_sheet(chosen, points))


def scaled(pixels: int) -> int:
    """A length that grows with the text size."""
    return round(pixels * max(QApplication.font().pointSizeF() / _system_points(), 1))


@cache
def _system_points() -> float:
    return max(QApplication.font().pointSizeF(), 10)


def _palette(chosen: Colours) -> QPalette:
    palette = QPalette(QColor(chosen.card), QColor(chosen.window))
    for role, name in _ROLES.items():
        palette.setColor(QPalette.ColorRole[role], QColor(getattr(chosen, name)))
    for role in ("Text", "WindowText", "ButtonText"):
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], QColor(chosen.edge))
    return palette


def _sheet(chosen: Colours, points: float) -> str:
    """Sizes follow the system's font, so that a person who enlarged it gets larger text here too."""
    scales = {"body": 1, "small": 0.92, "heading": 1.15, "title": 1.7}
    sizes = {name: f"{points * scale:.1f}pt" for name, scale in scales.items()}
    template = Template((files("desktop.ui.kit") / "theme.qss").read_text(encoding="utf-8"))
    shade = "dark" if chosen is DARK else "light"
    return template.substitute(chosen._asdict(), icons=ICONS.as_posix(), shade=shade, tick=scaled(16), **sizes)


def restyle(widget: QWidget, **properties: object) -> None:
    """Sets properties that the style sheet selects on. Qt does not notice such a change by itself."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
