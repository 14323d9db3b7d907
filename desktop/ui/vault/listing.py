"""What the page's tabs and their forms have in common."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop.ui.kit import (
    Banner,
    Card,
    Dialog,
    Icon,
    Line,
    Scroller,
    Text,
    clear,
    column,
    confirm,
    explain,
    in_background,
    row,
    tr,
)
from desktop.ui.kit.layout import Item

T = TypeVar("T")


class Listing(QWidget, Generic[T]):
    """Read again each time it is shown, since a run or the command line may have changed it."""

    def __init__(self, about: str, read: Callable[[], Sequence[T]], *buttons: QWidget) -> None:
        super().__init__()
        self._read = read
        self.items: Sequence[T] = ()
        self.banner, self._list = Banner(), Scroller(gap=6)
        self._list.setAccessibleName(about)
        words = Text(about, "muted")
        self.top = column(row(words, 12, *buttons, grow=words), self.banner, gap=10)
        self.setLayout(column(14, self.top, 12, self._list, gap=0, grow=self._list))

    def widgets(self) -> list[QWidget]:
        """The list's rows, or what stands in for them."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.reload()

    def reload(self) -> None:
        self.banner.say("")
        in_background(self, self._read, self._loaded, self._failed)

    def redraw(self) -> None:
        clear(self._list.body)
        for widget in self.widgets():
            self._list.body.addWidget(widget)

    def edit(self, dialog: Dialog) -> None:
        # Also on Cancel: work that had already begun may have saved something.
        dialog.finished.connect(self.reload)
        dialog.open()

    def remove(self, title: str, text: str, work: Callable[[], object], deed: str = "") -> None:
        def go() -> None:
            in_background(self, work, lambda _: self.reload(), self._failed)

        confirm(self, title, text, deed or tr("Remove"), go)

    def _loaded(self, items: Sequence[T]) -> None:
        self.items = items
        self.redraw()

    def _failed(self, error: Exception) -> None:
        self.banner.say(explain(error), "bad")


def entry(icon: str, title: str, about: str, *others: QWidget) -> Card:
    words = column(Line(title, "strong"), *([Line(about, "muted")] if about else []), gap=0)
    card = Card(row(4, Icon(icon, "muted"), words, *others, gap=10, grow=words), margin=10)
    card.setAccessibleName(f"{title}, {about}" if about else title)
    return card


class Form(Dialog):
    """Stays open, with all that was typed, until saving has succeeded."""

    def __init__(self, parent: QWidget, title: str, *items: Item) -> None:
        super().__init__(parent, title, *items, width=540)
        self._save = self.offer(tr("Save"), self._submit)

    def work(self) -> Callable[[], object]:
        """Reads the fields, and gives what saves them off the Qt thread."""
        raise NotImplementedError

    def _submit(self) -> None:
        self.problem.say("")
        self._save.setEnabled(False)
        in_background(self, self.work(), lambda _: self.accept(), self._failed)

    def _failed(self, error: Exception) -> None:
        self._save.setEnabled(True)
        self.problem.say(explain(error))
