"""The field in which a person gives the value of one input."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from browser.routines.routine import Input
from desktop.ui.kit import Scroller, button, choice, field, pick_files, row, text_box, tr
from desktop.ui.kit.layout import Item


class Answer(QWidget):
    value: Callable[[], str]

    def __init__(self, given: Input) -> None:
        super().__init__()
        options = {option: option for option in (*given.options, given.value)} if given.options else {}
        if given.kind == "tick":
            options = {"yes": tr("Ticked"), "no": tr("Not ticked")}
        if options and given.ask:
            options = {"": tr("Ask me")} | options
        if options:
            box = choice(given.name, options, given.value)
            box.setMinimumContentsLength(8)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            self.value = lambda: str(box.currentData())
            self.setLayout(row(box))
        elif "\n" in given.value and given.kind != "file":
            lines = text_box(given.name)
            lines.setPlainText(given.value)
            self.value = lines.toPlainText
            self.setLayout(row(lines))
        else:
            hint = tr("A date, or words such as “next Tuesday”") if given.kind == "date" else ""
            self._line = line = field(given.name, "" if given.kind == "file" else given.value, hint)
            line.setToolTip(hint)
            self.value = line.text
            browse = [button(tr("Choose a file"), self._browse)] if given.kind == "file" else []
            self.setLayout(row(line, *browse, grow=line))

    def _browse(self) -> None:
        def picked(paths: list[Path]) -> None:
            self._line.setText(str(paths[0]))

        pick_files(self, tr("Choose a file"), picked)


def scrolling(name: str, rows: int, *items: Item, tallest: int = 400) -> Scroller:
    """Tall enough for so many rows of fields, up to what fits on a small screen."""
    scroller = Scroller(*items, gap=8)
    scroller.setAccessibleName(name)
    scroller.setMinimumHeight(min(rows * 46 + 8, tallest))
    return scroller


def short(label: str) -> str:
    """A tick box's label can be a whole paragraph."""
    return label if len(label) <= 34 else label[:33] + "…"
