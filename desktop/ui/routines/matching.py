"""The first page of the spreadsheet wizard: which column fills which input."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from browser.routines.routine import Input, Routine
from browser.routines.values import option_of
from desktop.sheets.cells import cell_at
from desktop.sheets.rows import Matching, match
from desktop.sheets.table import Table
from desktop.sheets.unmatched import may_be_empty, to_choose
from desktop.ui.kit import Dialog, Line, Text, button, choice, column, field, form, tr
from desktop.ui.routines.answers import Answer, scrolling, short

MOST_SWAPS = 60
UNDECIDED, SAME, SAVED, EMPTY = range(4)
"""What may be chosen for an input, besides a column's name."""


class MatchingForm(QWidget):
    def __init__(self, routine: Routine, table: Table) -> None:
        super().__init__()
        self._table, self._swaps = table, dict[str, dict[str, str]]()
        self._columns: dict[str, QComboBox] = {}
        self._answers = {given.name: Answer(_without_its_value(given)) for given in routine.inputs}
        self._saved = {given.name: given.value for given in routine.inputs}
        self._names = {name: short(name) for name in table.header}
        found, grid = match(routine, table, {}, {}), QGridLayout()
        asked = to_choose(routine, Matching(columns=found))
        for across, words in enumerate((tr("On the site"), tr("From the column"))):
            grid.addWidget(Text(words, "strong"), 0, across)
        for across in range(3):
            grid.setColumnStretch(across, 1)
        for down, given in enumerate(routine.inputs, 1):
            self._add(grid, down, given, found.get(given.name, UNDECIDED if given in asked else EMPTY))
        self._key = choice(tr("Tell rows apart by"), {"": tr("All their values"), **self._names})
        about = tr("Each row is sent only once. Pick a column, such as a member number, if you may correct rows later.")
        inputs = scrolling(tr("Columns"), len(routine.inputs) + 1, grid, tallest=300)
        self.setLayout(column(inputs, form((tr("Tell rows apart by"), self._key)), Text(about, "small"), grow=inputs))

    def undecided(self) -> list[str]:
        return [name for name, box in self._columns.items() if box.currentData() == UNDECIDED]

    def matching(self) -> Matching:
        chosen = {name: box.currentData() for name, box in self._columns.items()}
        columns = {name: source for name, source in chosen.items() if isinstance(source, str)}
        fixed = {
            name: {SAME: self._answers[name].value(), SAVED: self._saved[name], EMPTY: ""}[source]
            for name, source in chosen.items()
            if name not in columns
        }
        return Matching(columns=columns, fixed=fixed, swaps=self._swaps, key=self._key.currentData() or None)

    def _add(self, grid: QGridLayout, down: int, given: Input, found: str | int) -> None:
        sources: dict[object, str] = {UNDECIDED: tr("No column: choose…")} if found == UNDECIDED else {}
        sources.update([*self._names.items(), (SAME, tr("The same for every row"))])
        if given.value:
            sources[SAVED] = tr("The saved value, “{value}”").format(value=short(given.value))
        if may_be_empty(given):
            sources[EMPTY] = tr("Leave it empty")
        box = self._columns[given.name] = choice(tr("Column for {input}").format(input=given.name), sources, found)
        answer, swap = self._answers[given.name], button(tr("Replace values"), partial(self._swap, given), "quiet")
        swap.setAccessibleName(tr("Replace values of {input}").format(input=given.name))

        def follow() -> None:
            answer.setHidden(box.currentData() != SAME)
            swap.setHidden(not isinstance(box.currentData(), str))

        for across, widget in ((0, Line(given.name)), (1, box), (2, answer)):
            grid.addWidget(widget, down, across)
        grid.addWidget(swap, down, 2, Qt.AlignmentFlag.AlignLeft)
        answer.hide()
        if not isinstance(found, str):
            swap.hide()
        box.currentIndexChanged.connect(follow)

    def _swap(self, given: Input) -> None:
        across = self._table.header.index(self._columns[given.name].currentData())
        cells = list(dict.fromkeys(cell_at(row, across) for row in self._table.rows))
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


def _without_its_value(given: Input) -> Input:
    """A field to type in starts empty, since the saved value is a choice of its own. A list has to show something."""
    keeps = given.options or given.kind == "tick"
    return given.model_copy(update={"ask": False, "value": given.value if keeps else ""})


def _replacement(given: Input, cell: str, now: str) -> tuple[QWidget, Callable[[], str]]:
    name = tr("In place of {value}").format(value=cell)
    if given.options:
        options = {"": tr("Leave as it is"), **{option: option for option in given.options}}
        box = choice(name, options, now or option_of(given, cell))
        return box, box.currentData
    line = field(name, now, tr("Leave as it is"))
    return line, line.text
