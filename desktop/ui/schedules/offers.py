"""The buttons that lead from an errand to a schedule or a yes in advance. Their dialogs load when pressed."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from desktop.ui.kit import button, tr
from desktop.ui.services import Services


def other_ways_to_start(services: Services, draft: Callable[[], Errand | None]) -> list[QWidget]:
    def say_yes() -> None:
        from desktop.ui.grants.dialog import AdvanceDialog

        if errand := draft():
            AdvanceDialog(services, ahead.window(), errand).open()

    ahead = button(tr("Say yes in advance"), say_yes, "quiet", "shield")
    return [_schedule_button(tr("Schedule"), services, draft), ahead]


def repeat_buttons(services: Services, errand: Errand, finished: Finished) -> list[QWidget]:
    if (
        errand.schedule
        or errand.outsider
        or errand.kind not in ("agent", "routine")
        or finished.status not in ("done", "pending")
    ):
        return []
    return [
        _schedule_button(tr("Repeat on a schedule"), services, lambda: errand.model_copy(update={"rehearsal": False}))
    ]


def _schedule_button(words: str, services: Services, draft: Callable[[], Errand | None]) -> QWidget:
    def schedule() -> None:
        from desktop.ui.schedules.dialog import schedule_errand

        if errand := draft():
            schedule_errand(services, made.window(), errand)

    made = button(words, schedule, "quiet", "clock")
    return made
