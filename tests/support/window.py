"""Uses the real window as a person does: by what its buttons say, and by what can be read on it."""

import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QFileDialog, QLabel, QWidget

from desktop.ui.app import Session
from desktop.ui.errands.timeline import Timeline
from desktop.ui.kit.background import idle

PATIENCE_SECONDS = 60


class App:
    def __init__(self, qtbot, home: Path) -> None:
        self._qtbot, self._home = qtbot, home
        self.session: Session | None = None
        self.left = False

    def open(self, background: bool = False) -> "App":
        self.left = False
        self.session = Session(self._home, self._leave, background)
        self.window.resize(1024, 700)
        self.until(lambda: self.session.services or "could not start" in self.words)
        self.settle()
        return self

    def close(self) -> None:
        if self.session:
            self.settle()
            for dialog in self.window.findChildren(QDialog):
                dialog.hide()
            self.session.close()
            for made in filter(None, (self.window, self.session.services, self.session)):
                made.deleteLater()
            self.session = None
            self._qtbot.wait(1)
            self.until(idle)

    @property
    def window(self):
        return self.session.window

    @property
    def services(self):
        return self.session.services

    @property
    def dialog(self) -> QDialog | None:
        return next((dialog for dialog in self.window.findChildren(QDialog)[::-1] if dialog.isVisible()), None)

    @property
    def words(self) -> str:
        """All that can be read, in the window and its dialogs."""
        labels = [label.text() for label in self.shown(QLabel)]
        steps = [f"{entry.title}\n{entry.text}" for timeline in self.shown(Timeline) for entry in timeline.entries]
        return "\n".join(labels + steps)

    def shown(self, kind=QWidget) -> list:
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def named(self, name: str, kind=QAbstractButton):
        """The usable control whose name begins so, in the open dialog if there is one."""
        controls = (self.dialog or self.window).findChildren(kind)
        usable = [one for one in controls if one.isVisible() and one.isEnabled()]
        found = [one for one in usable if one.accessibleName().startswith(name)]
        return min(found, key=lambda one: len(one.accessibleName()), default=None)

    def until(self, condition):
        """Asks less and less often, to leave the interpreter to the window's other threads."""
        deadline, pause = time.monotonic() + PATIENCE_SECONDS, 2
        while not (found := condition()):
            assert time.monotonic() < deadline, f"It never happened. The window says:\n{self.words}"
            self._qtbot.wait(pause := min(pause * 2, 100))
        return found

    def settle(self) -> None:
        self._qtbot.wait(1)
        self.until(idle)
        QApplication.processEvents()

    def read(self, words: str) -> None:
        """A widget that came with the words is shown only at the loop's next turn."""
        self.until(lambda: words in self.words)
        self._qtbot.wait(1)

    def press(self, name: str) -> None:
        self._qtbot.mouseClick(self.until(lambda: self.named(name)), Qt.MouseButton.LeftButton)

    def type(self, name: str, text: str, enter: bool = False) -> None:
        field = self.until(lambda: self._field(name))
        field.setFocus()
        field.selectAll()
        self._qtbot.keyClicks(field, text)
        if enter:
            self._qtbot.keyClick(field, Qt.Key.Key_Return)

    def choose(self, name: str, option: str) -> None:
        box = self.until(lambda: self.named(name, QComboBox))
        assert box.findText(option) >= 0, [box.itemText(index) for index in range(box.count())]
        box.setCurrentText(option)
        self.settle()

    def pick(self, path: Path) -> None:
        chooser = self.until(lambda: isinstance(self.dialog, QFileDialog) and self.dialog)
        chooser.setDirectory(str(path.parent))
        chooser.findChild(QWidget, "fileNameEdit").setText(path.name)
        chooser.accept()
        self.settle()

    def _field(self, name: str):
        fields = self.shown() if self.dialog is None else self.dialog.findChildren(QWidget)
        return next((one for one in fields if one.accessibleName() == name and hasattr(one, "selectAll")), None)

    def _leave(self) -> None:
        self.left = True
