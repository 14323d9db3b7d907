"""Makes Tab follow the order of reading. Qt follows the order of creation, which strands whatever is added later."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QScrollArea, QWidget


def tab(window: QWidget, forward: bool) -> bool:
    """Moves the focus one stop on, and says whether there was one to go to."""
    order = list(_reading_order(window))[:: 1 if forward else -1]
    here = window.focusWidget()
    after = order.index(here) + 1 if here in order else 0
    for widget in order[after:] + order[:after]:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled() and widget.focusProxy() is None:
            _focus(widget, Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
            _scroll_to(widget)
            return True
    return False


def _focus(widget: QWidget, reason: Qt.FocusReason) -> None:
    if isinstance(widget, QLineEdit):
        # For Tab, Qt selects the text before it reports the focus, and Orca then follows the caret without a word.
        widget.setFocus(Qt.FocusReason.OtherFocusReason)
        widget.selectAll()
    else:
        widget.setFocus(reason)


def _scroll_to(widget: QWidget) -> None:
    around = widget.parentWidget()
    while around and not around.isWindow():
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(widget)
        around = around.parentWidget()


def _reading_order(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    others = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    for child in dict.fromkeys([*_laid_out(widget.layout(), others), *others]):
        if child.isVisible() and not child.isWindow():
            yield from _reading_order(child)


def _laid_out(layout: QLayout | None, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Never through `itemAt`. PySide keeps the wrapper of a deleted item, and crashes when its address is reused."""
    if layout is None:
        return
    inner = layout.findChildren(QLayout, options=Qt.FindChildOption.FindDirectChildrenOnly)
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    parts |= {layout.indexOf(each): each for each in inner}
    for part in (parts[index] for index in sorted(parts) if index >= 0):
        yield from [part] if isinstance(part, QWidget) else _laid_out(part, widgets)
