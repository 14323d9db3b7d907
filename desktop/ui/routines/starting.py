"""The dialogs that start a routine, and that start showing one."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from browser.routines.routine import Routine
from desktop.routines.relative_days import suggested
from desktop.routines.saving import errand_for, errand_to_show
from desktop.ui.kit import Banner, Text, button, field, form, tr
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.routines.answers import Answer, scrolling, short
from desktop.ui.services import Services


class RunDialog(WorkingDialog):
    """With `later`, it leads on to a schedule."""

    def __init__(self, services: Services, parent: QWidget, routine: Routine, later: bool = False) -> None:
        super().__init__(parent, routine.name, width=540)
        self._services, self._parent, self._routine, self._later = services, parent, routine, later
        self._answers = {given.name: Answer(suggested(routine, given, date.today(), later)) for given in routine.inputs}
        if self._answers:
            fields = form(*((short(name), answer) for name, answer in self._answers.items()))
            self.add(scrolling(tr("Answers"), len(self._answers), fields))
        if any(given.kind == "date" for given in routine.inputs):
            self.add(Text(tr("A date can be words such as “the coming Tuesday” or “14 days ahead”."), "muted"))
        self.add(Text(tr("Handrail asks you before anything is booked, paid or sent."), "muted"))
        if not later:
            self.buttons.insertWidget(0, button(tr("Rehearse"), partial(self._start, rehearsal=True), "quiet", "eye"))
            self.add(Text(tr("Rehearse goes through the steps, and stops before the last."), "muted"))
        self.offer(tr("Choose when") if later else tr("Start"), self._start)

    def _start(self, rehearsal: bool = False) -> None:
        values = {name: answer.value() for name, answer in self._answers.items()}
        unanswered = {given.name for given in self._routine.inputs if given.ask and not values[given.name]}
        values = {name: value for name, value in values.items() if name not in unanswered}
        self.finish_with(partial(errand_for, self._services.store, self._routine, values), partial(self._go, rehearsal))

    def _go(self, rehearsal: bool, errand: Errand) -> None:
        if self._later:
            from desktop.ui.schedules.dialog import schedule_errand

            schedule_errand(self._services, self._parent, errand)
        else:
            self._services.start(errand.model_copy(update={"rehearsal": rehearsal}))


class ShowDialog(WorkingDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        name = field(tr("Name"), hint=tr("Book the Tuesday class"))
        address = field(tr("Where it begins"), hint="example.org/book")
        super().__init__(
            parent,
            tr("Show Handrail an errand"),
            Text(tr("A browser opens. Do the errand once yourself, and Handrail remembers the steps.")),
            form((tr("Name"), name), (tr("Where it begins"), address)),
            Banner(tr("This is for real: what you book or pay for is booked or paid for.")),
            Text(tr("Passwords and card numbers are never put in a routine."), "muted"),
            width=520,
        )

        def start() -> None:
            self.finish_with(partial(errand_to_show, services.store, name.text(), address.text()), services.start)

        self.offer(tr("Open the browser"), start)
