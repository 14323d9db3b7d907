"""The rows as the site will get them, and what will happen to each."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QTableView

from desktop.sheets.rows import Row
from desktop.sheets.sheet_order import Result
from desktop.ui.kit import plain_tip, tr, translated

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
WIDEST, WIDEST_OUTLOOK = 260, 460


class Previewed(NamedTuple):
    inputs: list[str]
    rows: list[Row]
    results: list[Result]
    cautions: tuple[str, ...]


class _Rows(QAbstractTableModel):
    """A model, so that a hundred thousand rows cost no more to show than ten."""

    def __init__(self, parent: QTableView, previewed: Previewed) -> None:
        super().__init__(parent)
        self._inputs, self._rows, self._results, _ = previewed

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._inputs) + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        across = orientation == Qt.Orientation.Horizontal
        return (tr("What will happen"), *self._inputs)[section] if across else str(section + 1)

    def data(self, index: Index, role: int = 0) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        if index.column():
            text = self._rows[index.row()].values[self._inputs[index.column() - 1]]
        else:
            text = outlook(self._results[index.row()])
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tip(text)


def outlook(result: Result) -> str:
    if result.state == "not_sent":
        return tr("Left out: {reason}").format(reason=translated(result.note))
    if result.state == "to_send" and result.note:
        return tr("Will be tried: {caution}").format(caution=translated(result.note))
    return translated(result.note) or tr("Will be sent")


class Preview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rows"))
        self.setMinimumHeight(240)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setResizeContentsPrecision(100)

    def show_rows(self, previewed: Previewed) -> None:
        if old := self.model():
            old.deleteLater()
        self.setModel(_Rows(self, previewed))
        self.resizeColumnsToContents()
        for across in range(len(previewed.inputs) + 1):
            self.setColumnWidth(across, min(self.columnWidth(across) + 12, WIDEST if across else WIDEST_OUTLOOK))
