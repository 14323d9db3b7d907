"""The table that an errand gave: to sort, to copy and to save."""

import re
from decimal import Decimal
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from browser.protocol.errand import GivenTable
from browser.routines.values import number_readings
from desktop.sheets.writing import as_csv, as_xlsx
from desktop.store.files import write_whole
from desktop.ui.kit import Banner, Card, Text, button, plain_tip, tr
from desktop.ui.kit.flow import flow
from desktop.ui.kit.outside import save_button
from desktop.ui.kit.theme import scaled
from policies.amounts import amounts_in
from policies.dates import certain_day, days_in
from policies.words.vocabulary import fold

WIDEST, MOST_ROWS_SHOWN = 320, 12


def sort_key(text: str) -> tuple[int, Decimal, list[str]]:
    """€9.50 comes before €10.00, 30 January before 2 February, and "Room 9" before "Room 10"."""
    words = [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", fold(text))]
    if amounts := amounts_in(text):
        return 0, amounts[0].money.value, words
    if day := next(filter(None, map(certain_day, days_in(text))), None):
        return 0, Decimal(day.toordinal()), words
    if numbers := number_readings(text.partition(" ")[0].rstrip("%")):
        return 0, Decimal(next(iter(numbers.values()))), words
    return 1 if text else 2, Decimal(), words


class _Cell(QTableWidgetItem):
    def __lt__(self, other: QTableWidgetItem) -> bool:
        return sort_key(self.text()) < sort_key(other.text())


class _Grid(QTableWidget):
    def __init__(self, table: GivenTable) -> None:
        super().__init__(len(table.rows), len(table.columns))
        self._columns = table.columns
        self.setAccessibleName(table.title or tr("Table"))
        self.setHorizontalHeaderLabels(table.columns)
        for down, row in enumerate(table.rows):
            for across, text in enumerate(row):
                (cell := _Cell(text)).setToolTip(plain_tip(text))
                self.setItem(down, across, cell)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setStretchLastSection(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self.resizeColumnsToContents()
        for across in range(self.columnCount()):
            self.setColumnWidth(across, min(self.columnWidth(across) + scaled(20), scaled(WIDEST)))
        self.setFixedHeight((min(self.rowCount(), MOST_ROWS_SHOWN) + 2) * self.rowHeight(0))

    def rows(self, only_selected: bool = False) -> list[list[str]]:
        """In the order in which they are shown."""
        grid = ((self.item(down, across) for across in range(self.columnCount())) for down in range(self.rowCount()))
        rows = ([cell.text() for cell in row if cell and (cell.isSelected() or not only_selected)] for row in grid)
        return [*([] if only_selected else [list(self._columns)]), *filter(None, rows)]

    def copy(self, only_selected: bool = False) -> None:
        QGuiApplication.clipboard().setText(as_csv(self.rows(only_selected), "\t").removesuffix("\r\n"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space sorts by the current column, for someone with no mouse."""
        header = self.horizontalHeader()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy(only_selected=True)
        elif event.key() == Qt.Key.Key_Space and self.currentColumn() >= 0:
            is_rising = (header.sortIndicatorSection(), header.sortIndicatorOrder().value) == (self.currentColumn(), 0)
            self.sortByColumn(self.currentColumn(), Qt.SortOrder(int(is_rising)))
        else:
            super().keyPressEvent(event)


def table_card(table: GivenTable, banner: Banner) -> Card:
    grid, title = _Grid(table), table.title or tr("Table")
    name, shown = re.sub(r"[^\w -]", "", title), list[list[str]]()

    def note_the_order() -> None:
        shown[:] = grid.rows()

    def copy() -> None:
        grid.copy()
        banner.say(tr("Copied"), "good")

    def write_xlsx(path: Path) -> None:
        write_whole(path, as_xlsx(tr("Table"), shown))

    def write_csv(path: Path) -> None:
        write_whole(path, as_csv(shown).encode("utf-8-sig"))

    saving = (
        save_button(tr("Save for Excel"), "table", f"{name}.xlsx", write_xlsx, banner),
        save_button(tr("Save as CSV"), "file", f"{name}.csv", write_csv, banner),
    )
    # The files are written off the Qt thread, where the grid may not be read.
    for each in saving:
        each.clicked.connect(note_the_order)
    copying = button(tr("Copy the table"), copy, "quiet", "copy")
    return Card(
        Text(title, "heading"), Text(tr("Press a heading to sort by it."), "small"), grid, flow(copying, *saving)
    )
