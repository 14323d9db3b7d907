"""Fill from a spreadsheet: choose the sheet, match its columns, look at its rows, and send them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from browser.routines.routine import Routine
from desktop.runs.commands import Start
from desktop.sheets.cautions import cautions
from desktop.sheets.order import Order
from desktop.sheets.rows import Doubt, names_to_find
from desktop.sheets.sheet_order import hand_over, read_order, release, standings
from desktop.sheets.table import Table, read_table
from desktop.store.ledger import Ledger
from desktop.store.store import Store
from desktop.ui.kit import (
    Banner,
    Text,
    button,
    choice,
    clear,
    column,
    confirm,
    explain,
    form,
    in_background,
    pick_files,
    tr,
    translated,
)  # fmt: skip
from desktop.ui.kit.flow import flow
from desktop.ui.kit.layout import add
from desktop.ui.kit.tile import TickBox
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.routines.answers import short
from desktop.ui.routines.matching import MatchingForm
from desktop.ui.routines.preview import Preview, Previewed, outlook
from desktop.ui.services import Services

UNSURE = ("maybe_sent", "unconfirmed")


def look_ahead(store: Store, routine: Routine, order: Order) -> Doubt | Previewed:
    if isinstance(rows := read_order(routine, order), Doubt):
        return rows
    results, columns = standings(store, routine, rows), list(order.matching.columns)
    same = [name for name in rows[0].values if name not in columns]
    return Previewed([*columns, *same], rows, results, cautions(routine, order, results))


class SheetWizard(WorkingDialog):
    def __init__(self, services: Services, parent: QWidget, routine: Routine, path: Path) -> None:
        super().__init__(
            parent, tr("Fill “{routine}” from {file}").format(routine=routine.name, file=path.name), width=900
        )
        self._services, self._routine, self._path = services, routine, path
        self._order: Order | None = None
        self._loaded: tuple[Table, MatchingForm] | None = None
        self._files: tuple[Path, ...] = ()
        self._first, self._second = QWidget(), QWidget()
        self._tabs, self._matching, self._looking = column(), column(Text(tr("Reading the file…"), "muted")), column()
        self._first.setLayout(column(self._tabs, self._matching, grow=self._matching))
        self._second.setLayout(self._looking)
        self._claude = TickBox(tr("If a row gets stuck, let Claude take over. That costs money."))
        self.add(self._first, self._second, self._claude)
        self._back = button(tr("Back"), lambda: self._turn(None), icon="back")
        self.buttons.insertWidget(0, self._back)
        self._main = self.offer(tr("Preview"), lambda: self._send() if self._order else self._preview())
        self._turn(None)
        self._read(None)

    def _read(self, tab: str | None) -> None:
        self._loaded = None
        self._main.setEnabled(False)
        self._first.setEnabled(False)
        work = partial(read_table, self._path, names_to_find(self._routine), tab)
        in_background(self, work, self._arrived, self._unreadable)

    def _unreadable(self, error: Exception) -> None:
        clear(self._matching)
        self._first.setEnabled(True)
        self.problem.say(explain(error))

    def _arrived(self, table: Table) -> None:
        clear(self._matching)
        if len(table.tabs) > 1 and not self._tabs.count():
            tabs = choice(tr("Sheet"), {name: name for name in table.tabs}, table.tab)
            tabs.currentIndexChanged.connect(lambda: self._read(tabs.currentData()))
            self._tabs.addLayout(form((tr("Sheet"), tabs)))
        self._loaded = table, MatchingForm(self._routine, table)
        self._matching.addWidget(self._loaded[1])
        self._first.setEnabled(True)
        self._turn(None)
        self._main.setFocus()

    def _turn(self, order: Order | None) -> None:
        """To the matching, or to the preview of this order."""
        self._order = order
        self.problem.say("")
        self._first.setHidden(order is not None)
        self._second.setHidden(order is None)
        self._back.setHidden(order is None)
        self._claude.setHidden(order is None)
        self._main.change(tr("Preview"))
        self._main.setEnabled(order is None and self._loaded is not None)
        clear(self._looking)

    def _preview(self, order: Order | None = None) -> None:
        assert self._loaded
        if order is None and (names := self._loaded[1].undecided()):
            words = tr("The sheet has no column for these. Choose what the rows should get: {inputs}")
            self.problem.say(words.format(inputs="; ".join(map(short, names))))
            return
        chosen = order or Order(table=self._loaded[0], matching=self._loaded[1].matching())
        self._main.setEnabled(False)

        def failed(error: Exception) -> None:
            self._turn(None)
            self.problem.say(explain(error))

        def seen(found: Doubt | Previewed) -> None:
            self._turn(chosen)
            self._ask(chosen, found) if isinstance(found, Doubt) else self._show(chosen, found)

        in_background(self, partial(look_ahead, self._services.store, self._routine, chosen), seen, failed)

    def _ask(self, order: Order, doubt: Doubt) -> None:
        def answer(habit: str) -> None:
            matching = order.matching.model_copy(update={"habits": {**order.matching.habits, doubt.column: habit}})
            self._preview(order.model_copy(update={"matching": matching}))

        choices = (button(translated(words), partial(answer, habit)) for habit, words in doubt.choices.items())
        add(self._looking, Banner(translated(doubt.text), "accent"), flow(*choices), None)

    def _show(self, order: Order, previewed: Previewed) -> None:
        counts = Counter(result.state for result in previewed.results)
        earlier = len(previewed.rows) - counts["to_send"] - counts["not_sent"]
        told = tr("To send: {new}. Sent earlier: {earlier}. Left out: {bad}.")
        table, note = Preview(), Text(tr("Handrail asks before the first row. You can then approve the rest."), "muted")
        table.show_rows(previewed)
        again = button(tr("It did not arrive: send it again"), lambda: self._again(order, previewed, table), "quiet")
        again.hide()

        def picked() -> None:
            result = previewed.results[table.currentIndex().row()]
            note.say(outlook(result))
            again.change(tr("It is new: send it") if result.held else tr("It did not arrive: send it again"))
            again.setVisible(result.held or result.state in UNSURE)

        table.selectionModel().currentRowChanged.connect(picked)
        extras = [again]
        if earlier or any(result.held for result in previewed.results):
            extras.append(button(tr("Forget what was sent"), partial(self._forget, order), "quiet"))
        if any(self._routine.input(name).kind == "file" for name in order.matching.columns):
            extras.append(button(tr("Attach the files that the rows name"), self._attach, "quiet", "attach"))
        summary = Text(told.format(new=counts["to_send"], earlier=earlier, bad=counts["not_sent"]), "strong")
        add(
            self._looking,
            summary,
            *(Banner(translated(words)) for words in previewed.cautions),
            table,
            note,
            flow(*extras),
        )
        self._main.change(tr("Start sending"))
        self._main.setEnabled(counts["to_send"] > 0)

    def _again(self, order: Order, previewed: Previewed, table: Preview) -> None:
        row = previewed.rows[table.currentIndex().row()]
        words = tr("Check on the site first. If it did arrive, it will be there twice.")
        work = partial(release, self._services.store, self._routine, previewed.rows, [row.number])
        title = tr("Send row {number} again?").format(number=row.number)
        yes = tr("It did not arrive")
        if previewed.results[row.number - 1].held:
            title, yes = tr("Send row {number} as a new one?").format(number=row.number), tr("It is new")
            words = tr("The row that was sent earlier stays on the site, so both will be there.")
        confirm(self, title, words, yes, partial(self._change, work, order))

    def _forget(self, order: Order) -> None:
        words = tr("Every row that this routine has sent can then be sent a second time.")
        work = Ledger(self._services.store, self._routine).clear
        confirm(self, tr("Forget what was sent?"), words, tr("Forget"), partial(self._change, work, order))

    def _change(self, work: Callable[[], object], order: Order) -> None:
        in_background(self, work, lambda _: self._preview(order), lambda error: self.problem.say(explain(error)))

    def _attach(self) -> None:
        def picked(paths: list[Path]) -> None:
            self._files = tuple(paths)

        pick_files(self, tr("Attach the files that the rows name"), picked, many=True)

    def _send(self) -> None:
        assert self._order
        self.finish_with(partial(hand_over, self._services.store, self._routine, self._order, self._files), self._start)

    def _start(self, errand: Errand) -> None:
        errand = errand.model_copy(update={"claude_may_help": self._claude.isChecked()})
        assert errand.sheet
        self._services.send(Start(run=errand.sheet, errand=errand))
        self._services.show_run(errand.sheet)
