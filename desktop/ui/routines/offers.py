"""The buttons under a finished run that concern routines."""

import shutil
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from browser.protocol.events import Finished
from browser.routines.routine import in_words
from desktop.routines.saving import FINISHED, Repair, save_repair, save_run
from desktop.sheets.sheet_order import results_path
from desktop.ui.kit import Dialog, Text, button, explain, field, in_background, pick_save_path, tr, translated
from desktop.ui.kit.working import WorkingDialog
from desktop.ui.routines.answers import scrolling
from desktop.ui.services import Services


def routine_buttons(services: Services, errand: Errand, finished: Finished) -> list[QWidget]:
    if errand.kind == "sheet" and results_path(services.store, finished.run).exists():
        words, dialog = tr("Save the results"), _save_results
    elif finished.status not in FINISHED:
        return []
    elif errand.kind == "agent":
        words, dialog = tr("Save as a routine"), _save_run
    elif errand.kind == "show":
        return [button(tr("See the routine"), lambda: services.show_page("routines"), "primary", "routine")]
    elif services.store.journal(finished.run).read(Repair, last=1):
        words, dialog = tr("Save the repair"), _save_repair
    else:
        return []
    made = button(words, icon="table" if errand.kind == "sheet" else "routine")
    made.clicked.connect(lambda: dialog(services, made.window(), errand, finished.run))
    return [made]


def _save_run(services: Services, parent: QWidget, errand: Errand, run: str) -> None:
    name = field(tr("Name"), " ".join(errand.task.split())[:60])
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


def _save_results(services: Services, parent: QWidget, errand: Errand, run: str) -> None:
    def copy(path: Path) -> None:
        def failed(error: Exception) -> None:
            dialog = Dialog(parent, tr("The results were not saved"), Text(explain(error)))
            dialog.buttons.addWidget(button(tr("Close"), dialog.reject))
            dialog.open()

        in_background(parent, partial(shutil.copyfile, results_path(services.store, run), path), failed=failed)

    pick_save_path(parent, tr("Save the results"), tr("Results") + ".xlsx", copy)
