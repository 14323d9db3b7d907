"""Dialogs that open without stopping the Qt thread's loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QToolButton, QWidget

from desktop.language.formats import tr
from desktop.ui.kit.controls import Button, Role, button
from desktop.ui.kit.icons import icon
from desktop.ui.kit.layout import STRETCH, Item, add, column, row
from desktop.ui.kit.tabbing import tab
from desktop.ui.kit.text import Text
from desktop.ui.kit.theme import scaled


class Dialog(QDialog):
    """A heading, a `.body`, a `.problem` line and `.buttons`. Show it with `.open()`; it deletes itself."""

    def __init__(self, parent: QWidget | None, title: str, *items: Item, width: int = 460) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = column(*items, gap=10)
        self.problem = Text(role="error")
        self.problem.hide()
        self.buttons = row(STRETCH)
        layout = column(
            Text(title, "heading"), self.body, self.problem, self.buttons, gap=14, margin=22, grow=self.body
        )
        layout.addStrut(min(scaled(width), self.screen().availableSize().width() - 40) - 44)
        self.setLayout(layout)

    def add(self, *items: Item) -> None:
        add(self.body, *items)

    def event(self, event: QEvent) -> bool:
        # Qt does not grow a window for words that wrap, and would cut off an error that appears later.
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest) and (layout := self.layout()):
            self.grow_to(layout.totalHeightForWidth(self.width()))
        return super().event(event)

    def grow_to(self, height: int) -> None:
        """As far as the screen allows, and upward where there is no room below."""
        room = self.screen().availableGeometry()
        self.resize(self.width(), min(max(self.height(), height), room.height() - 60))
        if self.isVisible() and (over := self.geometry().bottom() + 10 - room.bottom()) > 0:
            self.move(self.x(), self.y() - over)

    def focusNextPrevChild(self, next: bool) -> bool:
        return tab(self, next)

    def offer(self, text: str, on_click: Callable[[], object], role: Role = "primary", no: str = "") -> Button:
        """Adds Cancel and the main button. `on_click` calls `.accept()` once it has succeeded."""
        cancel, main = button(no or tr("Cancel"), self.reject), button(text, on_click, role)
        add(self.buttons, cancel, main)
        (cancel if role == "danger" else main).setDefault(True)
        if role == "danger":
            cancel.setFocus()
        return main


def confirm(
    parent: QWidget, title: str, text: str, yes: str, on_yes: Callable[[], object], danger: bool = True, no: str = ""
) -> Dialog:
    """`yes` names the deed, such as "Delete"."""
    dialog = Dialog(parent, title, Text(text))
    dialog.offer(yes, dialog.accept, "danger" if danger else "primary", no)
    dialog.accepted.connect(lambda: on_yes())
    dialog.open()
    return dialog


def pick_files(
    parent: QWidget, title: str, picked: Callable[[list[Path]], object], kinds: str = "", many: bool = False
) -> None:
    """`kinds` is a Qt name filter, such as "Spreadsheets (*.csv *.xlsx)"."""
    dialog = _chooser(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if many else QFileDialog.FileMode.ExistingFile)
    dialog.filesSelected.connect(lambda names: picked([Path(name) for name in names]))
    dialog.open()


def pick_folder(parent: QWidget, title: str, start: str, picked: Callable[[str], object]) -> None:
    dialog = _chooser(parent, title, "")
    if start:
        dialog.setDirectory(start)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(picked)
    dialog.open()


def pick_save_path(parent: QWidget, title: str, name: str, picked: Callable[[Path], object]) -> None:
    """`name` is the suggested file name, whose ending is kept."""
    dialog = _chooser(parent, title, "")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix.lstrip("."))
    dialog.selectFile(name)
    dialog.fileSelected.connect(lambda chosen: picked(Path(chosen)))
    dialog.open()


def _chooser(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, documents if Path(documents).is_dir() else str(Path.home()), kinds)
    # For Qt's own chooser, on a desktop that has none: two of its labels lack translations, and its arrows are black.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kinds of file"))
    for name, arrow in {"backButton": "back", "forwardButton": "send", "toParentButton": "upload"}.items():
        if found := dialog.findChild(QToolButton, name):
            found.setIcon(icon(arrow, "text"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
