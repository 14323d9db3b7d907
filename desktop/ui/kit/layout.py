"""Rows, columns and forms, written as nested calls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from desktop.ui.kit.text import Text

STRETCH = None
Item = QWidget | QLayout | int | None
"""A number is a gap of so many pixels, and STRETCH takes what room is left."""


def add(layout: QBoxLayout, *items: Item) -> None:
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def row(*items: Item, gap: int = 8, margin: int = 0, grow: Item = None) -> QHBoxLayout:
    """`grow` is the item that takes the spare room."""
    layout = QHBoxLayout()
    _fill(layout, items, gap, margin, grow)
    return layout


def column(*items: Item, gap: int = 8, margin: int = 0, grow: Item = None) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, gap, margin, grow)
    return layout


def _fill(layout: QBoxLayout, items: tuple[Item, ...], gap: int, margin: int, grow: Item) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    add(layout, *items)
    if grow is not None:
        layout.setStretch(items.index(grow), 1)


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    """Each label also names its control for a screen reader."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(18)
    layout.setVerticalSpacing(8)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for words, control in rows:
        label = Text(words, "muted", wrap=False)
        if isinstance(control, QWidget) and not isinstance(control, Text):
            label.setMinimumHeight(34)
            control.setAccessibleName(control.accessibleName() or words)
        layout.addRow(label, control)
    return layout


def clear(layout: QLayout) -> None:
    """Removes and deletes everything in it."""
    while layout.count() and (item := layout.takeAt(0)):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
