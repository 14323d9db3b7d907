"""The box in which an errand is written."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QTextCursor

from browser.protocol.errand import Errand
from browser.protocol.events import Event, Rejected, Started
from desktop.language.formats import translated
from desktop.runs.errand_limits import excess
from desktop.ui.kit import Card, Icon, Line, Text, button, clear, column, field, row, text_box, tr
from desktop.ui.kit.controls import icon_button
from desktop.ui.kit.dialogs import pick_files
from desktop.ui.kit.flow import flow
from desktop.ui.schedules.offers import other_ways_to_start
from desktop.ui.services import Services
from desktop.ui.setup.key import KeyDialog
from policies.fence import is_web, web_address


class Composer(Card):
    """It is emptied only once the errand has really started, so that a refusal loses nothing."""

    def __init__(self, services: Services) -> None:
        super().__init__(gap=10)
        self._services = services
        self._files: list[Path] = []
        self._starting: str | None = None
        hint = tr("For example: Book a table for two at Trattoria Rosa on Friday at 7 pm")
        self.task = text_box(tr("What would you like done?"), hint, lines=2, on_enter=self._start)
        self.site = field(tr("Web site to start on"), hint=tr("Web site, if you know it"))
        # They would take a dropped file's address as text.
        for box in (self.task, self.task.viewport(), self.site):
            box.setAcceptDrops(False)
        self.site.returnPressed.connect(self._start)
        self._attached, self._problem = column(gap=0), Text(role="error")
        attach = button(tr("Attach a file"), self._pick, "quiet", "attach")
        others = other_ways_to_start(services, self.draft)
        start = button(tr("Start"), self._start, "primary", "play")
        self.body.addWidget(self.task)
        self.body.addLayout(row(self.site, attach, grow=self.site))
        self.body.addLayout(self._attached)
        self.body.addWidget(self._problem)
        more = flow(*others)
        self.body.addLayout(row(more, start, grow=more))
        self._problem.hide()
        self.setFocusProxy(self.task)
        services.happened.connect(self._hear)
        self.task.textChanged.connect(self._prepare)

    def suggest(self, words: str) -> None:
        if words:
            # Not setPlainText, so that Undo brings back what was there.
            self.task.selectAll()
            self.task.insertPlainText(words)
        self.task.moveCursor(QTextCursor.MoveOperation.End)
        self.task.setFocus()

    def attach(self, files: list[Path]) -> None:
        if folders := [file.name for file in files if file.is_dir()]:
            self._problem.say(tr("“{name}” is a folder. Attach the files that are in it.").format(name=folders[0]))
        self._files = list(dict.fromkeys([*self._files, *(file for file in files if not file.is_dir())]))
        clear(self._attached)
        for file in self._files:
            name = Line(file.name)
            remove = icon_button("close", tr("Remove {name}").format(name=file.name), partial(self._detach, file))
            self._attached.addLayout(row(Icon("file"), name, remove, grow=name))

    def draft(self) -> Errand | None:
        task, site = self.task.toPlainText().strip(), self.site.text().strip()
        start, limits = web_address(site) if site else None, self._services.settings.limits
        errand = Errand(task=task, start=start, attachments=tuple(self._files), limits=limits)
        if not task:
            self._problem.say(tr("Write what you would like done first."))
            self.task.setFocus()
        elif site and not is_web(web_address(site)):
            self._problem.say(tr("That is not a web address. Write it like example.com, or leave it empty."))
            self.site.setFocus()
        else:
            self._problem.say(translated(problem := excess(errand) or ""))
            return None if problem else errand
        return None

    def _prepare(self) -> None:
        if self._services.has_key and self.task.toPlainText():
            self._services.link.prepare()

    def _start(self) -> None:
        if self._starting or (errand := self.draft()) is None:
            return
        if self._services.has_key:
            self._starting = self._services.start(errand, show=False)
        else:
            dialog = KeyDialog(self, self._services)
            dialog.accepted.connect(self._start)
            dialog.open()

    def _hear(self, event: Event) -> None:
        if event.run != self._starting or not isinstance(event, Started | Rejected):
            return
        self._starting = None
        if isinstance(event, Rejected):
            self._problem.say(translated(event.reason))
            return
        self.task.clear()
        self.site.clear()
        self._files = []
        self.attach([])
        if self.isVisible():
            self._services.show_run(event.run)

    def _pick(self) -> None:
        pick_files(self, tr("Attach a file"), self.attach, many=True)

    def _detach(self, file: Path) -> None:
        self._files.remove(file)
        self.attach([])
        self.task.setFocus()
