"""The first page of the spreadsheet wizard: which column fills which input."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from browser.routines.routine import Input, Routine
from browser.routines.values import option_of
from desktop.sheets.rows import Matching, match
from desktop.sheets.table import Table
from desktop.ui.kit import Dialog, Line, Text, button, choice, column, field, form, tr
from desktop.ui.routines.answers import Answer, scrolling, short

MOST_SWAPS = 60


class MatchingForm(QWidget):
    def __init__(self, routine: Routine, table: Table) -> None:
        super().__init__()
        self._table, self._swaps = table, dict[str, dict[str, str]]()
        self._columns: dict[str, QComboBox] = {}
        self._answers = {given.name: Answer(given) for given in routine.inputs}
        self._names = {name: short(name) for name in table.header}
        found, grid = match(routine, table, {}, {}), QGridLayout()
        for across, words in enumerate((tr("On the site"), tr("From the column"))):
            grid.addWidget(Text(words, "strong"), 0, across)
        for across in range(3):
            grid.setColumnStretch(across, 1)
        for down, given in enumerate(routine.inputs, 1):
            self._add(grid, down, given, found.get(given.name, ""))
        self._key = choice(tr("Tell rows apart by"), {"": tr("All their values"), **self._names})
        about = tr("Each row is sent only once. Pick a column, such as a member number, if you may correct rows later.")
        inputs = scrolling(tr("Columns"), len(routine.inputs) + 1, grid, tallest=300)
        self.setLayout(column(inputs, form((tr("Tell rows apart by"), self._key)), Text(about, "small"), grow=inputs))

    def matching(self) -> Matching:
        columns = {name: box.currentData() for name, box in self._columns.items() if box.currentData()}
        fixed = {name: answer.value() for name, answer in self._answers.items() if name not in columns}
        return Matching(columns=columns, fixed=fixed, swaps=self._swaps, key=self._key.currentData() or None)

    def _add(self, grid: QGridLayout, down: int, given: Input, found: str) -> None:
        name = tr("Column for {input}").format(input=given.name)
        box = self._columns[given.name] = choice(name, {"": tr("The same for every row"), **self._names}, found)
        answer, swap = self._answers[given.name], button(tr("Replace values"), partial(self._swap, given), "quiet")
        swap.setAccessibleName(tr("Replace values of {input}").format(input=given.name))

        def follow() -> None:
            answer.setHidden(bool(box.currentData()))
            swap.setHidden(not box.currentData())

        for across, widget in ((0, Line(given.name)), (1, box), (2, answer)):
            grid.addWidget(widget, down, across)
        grid.addWidget(swap, down, 2, Qt.AlignmentFlag.AlignLeft)
        (answer if found else swap).hide()
        box.currentIndexChanged.connect(follow)

    def _swap(self, given: Input) -> None:
        across = self._table.header.index(self._columns[given.name].currentData())
        cells = list(dict.fromkeys(row[across] if across < len(row) else "" for row in self._table.rows))
        now = self._swaps.get(given.name, {})
        fields = {cell: _replacement(given, cell, now.get(cell, "")) for cell in cells[:MOST_SWAPS]}
        lines = form(*((short(cell) or tr("(empty)"), widget) for cell, (widget, _) in fields.items()))
        about = Text(tr("Say what the site should get in place of a value, such as “Female” for “F”."), "muted")
        dialog = Dialog(self, given.name, about, scrolling(tr("Values"), len(fields), lines))
        if len(cells) > MOST_SWAPS:
            dialog.add(Text(tr("Only the first {count} values are shown.").format(count=MOST_SWAPS), "small"))

        def keep() -> None:
            self._swaps[given.name] = {cell: read() for cell, (_, read) in fields.items() if read()}
            dialog.accept()

        dialog.offer(tr("Use these"), keep)
        dialog.open()


def _replacement(given: Input, cell: str, now: str) -> tuple[QWidget, Callable[[], str]]:
    name = tr("In place of {value}").format(value=cell)
    if given.options:
        options = {"": tr("Leave as it is"), **{option: option for option in given.options}}
        box = choice(name, options, now or option_of(given, cell))
        return box, box.currentData
    line = field(name, now, tr("Leave as it is"))
    return line, line.text
