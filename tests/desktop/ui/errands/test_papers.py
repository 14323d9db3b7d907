"""Files that are dropped on the window, and the tables and files of an ending."""

from itertools import pairwise

from openpyxl import load_workbook
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QTableWidget

from browser.protocol.errand import GivenTable
from desktop.ui.errands.given_table import sort_key
from desktop.ui.workspace import Workspace
from tests.support.stories import begun, end

TABLE = GivenTable(title="Kettles", columns=("Name", "Price"), rows=(("Blue", "$34.00"), ("=Red", "$7.00")))


def test_cells_sort_by_what_they_mean():
    for cells in (["€9,50", "€10,00", ""], ["30 January 2027", "2 February 2027"], ["Room 9", "room 10"], ["9", "10"]):
        assert all(sort_key(one) < sort_key(other) for one, other in pairwise(cells))


def test_an_ending_shows_its_table_and_its_files(app, store, tmp_path, qtbot, monkeypatch):
    store.save_settings(welcomed=True)
    (invoice := tmp_path / "Invoice.pdf").touch()
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url.toLocalFile()))
    opened, run = [], end(begun(store), table=TABLE, files=(str(invoice), str(tmp_path / "setup.exe")))
    app.open().services.show_run(run)
    grid = app.until(lambda: app.named("Kettles", QTableWidget))
    grid.setCurrentCell(0, 1)
    qtbot.keyClick(grid, Qt.Key.Key_Space)
    app.press("Copy the table")
    assert QGuiApplication.clipboard().text().splitlines() == ["Name\tPrice", "'=Red\t$7.00", "Blue\t$34.00"]
    for button, name in (("Save for Excel", "a.xlsx"), ("Save as CSV", "a.csv")):
        app.press(button)
        app.pick(tmp_path / name)
        app.read(f"Saved as {name}")
    assert [cell.value for cell in load_workbook(tmp_path / "a.xlsx").active["A"]] == ["Name", "=Red", "Blue"]
    assert (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()[1] == "'=Red,$7.00"

    app.press("Open: Invoice.pdf")
    app.press("Show in folder: Invoice.pdf")
    assert opened == [str(invoice), str(tmp_path)] and not app.named("Open: setup.exe")
    app.press("Show in folder: setup.exe")
    app.read("has been moved or deleted")


def test_a_file_dropped_anywhere_is_attached_as_a_copy(app, store, tmp_path):
    store.save_settings(welcomed=True)
    (letter := tmp_path / "letter.pdf").touch()
    app.open().services.show_page("help")
    (dragged := QMimeData()).setUrls([QUrl.fromLocalFile(letter), QUrl.fromLocalFile(tmp_path)])
    either = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    drop = QDropEvent(QPointF(), either, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    app.shown(Workspace)[0].dropEvent(drop)
    app.read("is a folder")
    assert app.named("Remove letter.pdf") and drop.dropAction() == Qt.DropAction.CopyAction
