"""Renames a routine's inputs, changes their saved values, and drops steps."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from browser.routines.routine import Routine, RoutineError, Step, in_words
from desktop.store.routines import Routines
from desktop.ui.kit import Badge, Text, explain, field, row, tr, translated
from desktop.ui.kit.layout import Item
from desktop.ui.kit.tile import TickBox
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.routines.answers import Answer, scrolling


class Editor(WorkingDialog):
    def __init__(self, parent: QWidget, routines: Routines, routine: Routine) -> None:
        super().__init__(parent, routine.name, width=620)
        self._routines, self._routine = routines, routine
        self._names = [field(tr("Name of {input}").format(input=each.name), each.name) for each in routine.inputs]
        self._answers = [Answer(given) for given in routine.inputs]
        self._kept = [QCheckBox() for _ in routine.steps]
        self._confirmation = field(tr("It is done when the site says"), routine.confirmation)
        self._claude = TickBox(tr("If it gets stuck, let Claude take over without asking. That costs money."))
        self._claude.setChecked(routines.allows_claude(routine.name))
        parts: list[Item] = [self._inputs(), 6, Text(tr("Steps. Untick one to drop it."), "strong")]
        parts += [self._step(number, step) for number, step in enumerate(routine.steps, 1)]
        self.add(
            scrolling(tr("Answers and steps"), len(routine.inputs) + len(routine.steps) + 2, *parts, tallest=380),
            Text(tr("It is done when the site says"), "strong"),
            self._confirmation,
            Text(tr("Write * for a part that differs each time, such as a reference."), "small"),
            self._claude,
        )
        self.offer(tr("Save"), self._save)

    def _inputs(self) -> QWidget:
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        for across, words in enumerate((tr("What it fills in"), tr("Saved answer")) if self._names else ()):
            grid.addWidget(Text(words, "strong"), 0, across)
            grid.setColumnStretch(across, 1)
        for down, (name, answer) in enumerate(zip(self._names, self._answers, strict=True), 1):
            grid.addWidget(name, down, 0)
            grid.addWidget(answer, down, 1)
        return holder

    def _step(self, number: int, step: Step) -> QWidget:
        box, words = self._kept[number - 1], Text(f"{number}. {translated(in_words(step))}")
        box.setAccessibleName(words.text())
        box.setChecked(True)
        box.toggled.connect(words.setEnabled)
        badges = [Badge(tr("Asks you first"), "warn")] if step.commits else []
        badges += [Badge(tr("Only if the site asks"))] if step.optional else []
        line = QWidget()
        line.setLayout(row(box, words, *badges, grow=words))
        return line

    def _save(self) -> None:
        routine = self._routine
        try:
            # By way of names that nobody has, so that two inputs can swap theirs.
            for place, (given, answer) in enumerate(zip(routine.inputs, self._answers, strict=True)):
                value = given.value if given.kind == "file" else answer.value()
                routine = routine.with_input(given.name, name=f"\ue000{place}", value=value)
            for place, name in enumerate(self._names):
                if not name.text().strip():
                    raise RoutineError(tr("Everything that it fills in needs a name."))
                routine = routine.with_input(f"\ue000{place}", name=name.text())
            routine = routine.without_steps(*(place for place, box in enumerate(self._kept) if not box.isChecked()))
            routine = routine.changed(confirmation=self._confirmation.text().strip())
        except RoutineError as error:
            self.problem.say(explain(error))
        else:
            self.finish_with(partial(self._write, routine, self._claude.isChecked()))

    def _write(self, routine: Routine, claude_helps: bool) -> None:
        self._routines.update(routine)
        self._routines.allow_claude(routine.name, claude_helps)
