"""When one schedule ran, and what it skipped and why."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.language.formats import FORMATS, translated
from desktop.service import schedule_words
from desktop.store.endings import summary_of
from desktop.store.schedules import Firing, Schedule, Schedules
from desktop.store.store import Run, Store
from desktop.ui.kit import STRETCH, Badge, Card, Dialog, Line, Scroller, Text, button, explain, in_background, row, tr
from desktop.ui.services import Services
from desktop.ui.statuses import standing

LATEST = 60


class HistoryDialog(Dialog):
    def __init__(self, services: Services, parent: QWidget, schedule: Schedule) -> None:
        self._list = Scroller(gap=6)
        super().__init__(parent, tr("History"), Line(schedule.errand.task, "muted"), self._list, width=580)
        self._services = services
        self.buttons.addWidget(button(tr("Close"), self.reject))
        self.resize(600, 480)
        read = partial(_read, services.store, schedule.id)
        in_background(self, read, self._draw, lambda error: self.problem.say(explain(error)))

    def _draw(self, entries: list[tuple[Firing, Run | None]]) -> None:
        for firing, run in entries:
            self._list.body.addWidget(self._entry(firing, run))
        if not entries:
            self._list.body.addWidget(Text(tr("It has not been due yet."), "muted"))

    def _entry(self, firing: Firing, run: Run | None) -> QWidget:
        when = FORMATS.moment(schedule_words.due_at(firing))
        title = Text(tr("{when} (done late)").format(when=when) if firing.late else when, "strong", wrap=False)
        if run is None:
            about = tr("This errand is no longer on record.") if firing.run else schedule_words.skip(firing, FORMATS)
            return Card(title, Text(about, "muted"), gap=2, margin=10)
        status = standing("working" if run.status == "running" else run.status)
        top = row(
            title, Badge(status.words, status.tone), STRETCH, button(tr("Open"), partial(self._open, run), "quiet")
        )
        return Card(top, Text(translated(run.summary)[:300], "muted"), gap=2, margin=10)

    def _open(self, run: Run) -> None:
        self.accept()
        self._services.show_run(run.id)


def _read(store: Store, schedule: str) -> list[tuple[Firing, Run | None]]:
    firings = Schedules(store).history(schedule, LATEST)
    runs = (store.run(firing.run) if firing.run else None for firing in firings)
    worded = (run and run.model_copy(update={"summary": summary_of(store, run)}) for run in runs)
    return list(zip(firings, worded, strict=True))
