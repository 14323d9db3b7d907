"""Writing a manual."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from browser.protocol.manual import Manual
from desktop.store.manuals import Manuals, name_for
from desktop.ui.kit import Text, choice, field, form, text_box, tr
from desktop.ui.kit.working import WorkingDialog


class ManualDialog(WorkingDialog):
    def __init__(self, parent: QWidget, manuals: Manuals, old: Manual | None, routines: Sequence[str]) -> None:
        super().__init__(parent, tr("Change the manual") if old else tr("New manual"), width=560)
        self._manuals, self._old = manuals, old
        now = old or Manual(name="", description="", text="")
        self._title = field(tr("Name"), now.title or now.name, tr("Appointments"))
        self._when = field(tr("When it applies"), now.description, tr("Any booking with a doctor or a dentist"))
        self._text = text_box(tr("Instructions"), tr("I only book mornings, and never on a Monday."), lines=8)
        self._text.setPlainText(now.text)
        named = {name: name for name in (*routines, now.routine) if name}
        self._routine = choice(tr("Routine to use"), {"": tr("None"), **named}, now.routine)
        self.add(
            form((tr("Name"), self._title), (tr("When it applies"), self._when), (tr("Routine to use"), self._routine)),
            self._text,
            Text(tr("Claude reads this, so leave passwords and card numbers out of it."), "muted"),
        )
        self.offer(tr("Save"), self._save)

    def _save(self) -> None:
        if not (title := self._title.text().strip()):
            self.problem.say(tr("Give the manual a name."))
            return
        manual = Manual(
            name=self._old.name if self._old else name_for(title),
            title=title,
            description=self._when.text(),
            text=self._text.toPlainText(),
            routine=self._routine.currentData(),
        )
        self.finish_with(partial(self._manuals.save, manual, new=self._old is None))
