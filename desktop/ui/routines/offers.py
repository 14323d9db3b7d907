"""The buttons under a finished run that concern routines."""

from functools import partial

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from browser.routines.routine import in_words
from desktop.routines.saving import FINISHED, Repair, save_repair, save_run
from desktop.ui.kit import Text, button, field, tr, translated
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.routines.answers import scrolling
from desktop.ui.services import Services


def routine_buttons(services: Services, errand: Errand, finished: Finished) -> list[QWidget]:
    if finished.status not in FINISHED:
        return []
    if errand.kind in ("agent", "assistant"):
        words, dialog = tr("Save as a routine"), _save_run
    elif errand.kind == "show":
        return [button(tr("See the routine"), lambda: services.show_page("routines"), "primary", "routine")]
    elif services.store.journal(finished.run).read(Repair, last=1):
        words, dialog = tr("Save the repair"), _save_repair
    else:
        return []
    made = button(words, icon="routine")
    made.clicked.connect(lambda: dialog(services, made.window(), errand, finished.run))
    return [made]


def _save_run(services: Services, parent: QWidget, errand: Errand, run: str) -> None:
    name = field(tr("Name"), "" if errand.outsider else " ".join(errand.task.split())[:60])
    about = Text(tr("A routine repeats these steps with no AI and at no cost. It still asks before the last step."))
    dialog = WorkingDialog(parent, tr("Save as a routine"), about, name)

    def save() -> None:
        dialog.finish_with(
            partial(save_run, services.store, run, name.text()), lambda _: services.show_page("routines")
        )

    dialog.offer(tr("Save"), save)
    dialog.open()


def _save_repair(services: Services, parent: QWidget, errand: Errand, run: str) -> None:
    steps = services.store.journal(run).read(Repair, last=1)[0].routine.steps
    listed = "\n".join(f"{number}. {translated(in_words(step))}" for number, step in enumerate(steps, 1))
    about = Text(tr("The site has changed. From now on, the routine would take these steps:"))
    dialog = WorkingDialog(
        parent, tr("Save the repair"), about, scrolling(tr("Steps"), len(steps) // 2 + 1, Text(listed))
    )
    work = partial(save_repair, services.store, run)
    dialog.offer(tr("Save"), lambda: dialog.finish_with(work, lambda _: services.show_page("routines")))
    dialog.open()
