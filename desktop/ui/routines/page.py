"""The Routines page: every routine and manual, and what can be done with each."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from browser.protocol.manual import Manual
from browser.routines.doubts import doubts
from browser.routines.routine import Routine
from desktop.store.manuals import ManualList, Manuals
from desktop.store.routines import RoutineList, Routines
from desktop.ui.kit import (
    Banner,
    Card,
    EmptyState,
    Line,
    Page,
    Text,
    button,
    clear,
    confirm,
    explain,
    icon_button,
    in_background,
    pick_files,
    pick_save_path,
    row,
    tr,
    translated,
)  # fmt: skip
from desktop.ui.kit.flow import flow
from desktop.ui.kit.refreshing import Refreshing
from desktop.ui.routines.editor import Editor
from desktop.ui.routines.manuals import ManualDialog
from desktop.ui.routines.sheet import SheetWizard
from desktop.ui.routines.starting import RunDialog, ShowDialog
from desktop.ui.services import Services
from policies.fence import site_of


class Listing(NamedTuple):
    shelf: RoutineList
    library: ManualList


class RoutinesPage(Page):
    def __init__(self, services: Services) -> None:
        show = button(tr("Show Handrail how"), lambda: ShowDialog(services, self).open(), "primary", "pointer")
        bring = button(tr("Import…"), self._import, icon="download")
        super().__init__(tr("Routines"), tr("Do it once, then repeat it for free. No AI is involved."), bring, show)
        self._services, self._names = services, list[str]()
        self._routines, self._manuals = routines, manuals = Routines(services.store), Manuals(services.store)
        self.refresh = Refreshing(
            self, lambda: Listing(routines.all(), manuals.all()), self._draw, lambda why: self.banner.say(why, "bad")
        )

    def _draw(self, listing: Listing) -> None:
        clear(self.body)
        self._names = [routine.name for routine in listing.shelf.routines]
        self.add(*(Banner(translated(why), "warn") for why in (*listing.shelf.unreadable, *listing.library.unreadable)))
        self.add(*map(self._routine_card, listing.shelf.routines))
        if not self._names:
            about = tr("Show Handrail an errand by doing it once, or press “Save as a routine” under a finished one.")
            self.add(EmptyState("routine", tr("No routines yet"), about))
        heading = Text(tr("Manuals"), "heading")
        self.add(
            12,
            row(heading, button(tr("New manual"), lambda: self._write(None), icon="plus"), grow=heading),
            Text(tr("Standing instructions that Claude follows, such as “I only book mornings”."), "muted"),
            *map(self._manual_card, listing.library.manuals),
        )

    def _routine_card(self, routine: Routine) -> QWidget:
        services, title = self._services, Text(routine.name, "heading")
        facts = tr("On {site}. Steps: {count}.").format(site=site_of(routine.start), count=len(routine.steps))
        if routine.inputs:
            facts += " " + tr("Fills in: {inputs}").format(inputs=", ".join(given.name for given in routine.inputs))
        buttons = [button(tr("Run"), lambda: RunDialog(services, self, routine).open(), icon="play")]
        if routine.inputs:
            buttons.append(button(tr("Fill from a spreadsheet"), lambda: self._choose_sheet(routine), icon="table"))
        buttons += [
            button(tr("Schedule"), lambda: RunDialog(services, self, routine, later=True).open(), "quiet", "clock"),
            button(tr("Edit"), lambda: self._edit(routine), "quiet", "edit"),
        ]
        export = icon_button("upload", tr("Export"), lambda: self._export(routine))
        delete = icon_button("trash", tr("Delete"), lambda: self._delete(routine))
        warnings = (Banner(translated(doubt)) for doubt in doubts(routine))
        card = Card(row(title, export, delete, grow=title), Line(facts, "muted"), *warnings, flow(*buttons))
        card.setAccessibleName(routine.name)
        return card

    def _manual_card(self, manual: Manual) -> QWidget:
        name = manual.title or manual.name
        title, remove = Text(name, "strong"), partial(self.refresh.after, partial(self._manuals.remove, manual.name))
        question = tr("Delete the manual “{name}”?").format(name=name)
        ask = partial(confirm, self, question, tr("Claude will no longer follow it."), tr("Delete"), remove)
        edit = icon_button("edit", tr("Change the manual"), lambda: self._write(manual))
        delete = icon_button("trash", tr("Delete the manual"), ask)
        return Card(row(title, edit, delete, grow=title), Line(manual.description, "muted"), gap=2, margin=12)

    def _write(self, manual: Manual | None) -> None:
        dialog = ManualDialog(self, self._manuals, manual, self._names)
        dialog.accepted.connect(self.refresh.now)
        dialog.open()

    def _edit(self, routine: Routine) -> None:
        dialog = Editor(self, self._routines, routine)
        dialog.accepted.connect(self.refresh.now)
        dialog.open()

    def _choose_sheet(self, routine: Routine) -> None:
        kinds = tr("Spreadsheets") + " (*.csv *.tsv *.txt *.xlsx *.ods)"
        wizard = partial(SheetWizard, self._services, self, routine)
        pick_files(self, tr("Choose a spreadsheet"), lambda paths: wizard(paths[0]).open(), kinds)

    def _import(self) -> None:
        def bring(paths: list[Path]) -> None:
            self.refresh.after(partial(self._routines.import_file, paths[0]))

        pick_files(self, tr("Import a routine"), bring, tr("Routines") + " (*.json)")

    def _export(self, routine: Routine) -> None:
        told = tr("Exported. The file holds none of your answers, passwords, cards or permissions.")

        def write(path: Path) -> None:
            # The file chooser has already asked before replacing a file.
            work = partial(self._routines.export, routine.name, path, replace=True)
            say = self.banner.say
            in_background(self, work, lambda _: say(told, "good"), lambda error: say(explain(error), "bad"))

        pick_save_path(self, tr("Export the routine"), self._routines.path(routine.name).name, write)

    def _delete(self, routine: Routine) -> None:
        question = tr("Delete the routine “{name}”?").format(name=routine.name)
        remove = partial(self.refresh.after, partial(self._routines.remove, routine.name))
        confirm(self, question, tr("Schedules and manuals that use it will stop working."), tr("Delete"), remove)
