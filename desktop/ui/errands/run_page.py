"""One run: its steps beside the live view, and then how it ended, with the steps folded away."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from browser.protocol.errand import ASSISTANT
from browser.protocol.events import Event, Finished, Update
from desktop.bookings.bookings import Bookings
from desktop.language.formats import translated
from desktop.runs.commands import Control
from desktop.ui.errands.asks import Asks
from desktop.ui.errands.entries import entry_for
from desktop.ui.errands.live import LiveView
from desktop.ui.errands.outcome import Outcome
from desktop.ui.errands.reply_box import ReplyBox
from desktop.ui.errands.rows import title_of
from desktop.ui.errands.shown_run import ShownRun
from desktop.ui.errands.timeline import Timeline
from desktop.ui.kit import Badge, Banner, Line, Scroller, Text, button, column, confirm, dollars, moment, row, tr
from desktop.ui.kit.background import explain, in_background
from desktop.ui.kit.controls import icon_button
from desktop.ui.kit.pictures import show_picture
from desktop.ui.kit.text import announce
from desktop.ui.services import Services
from desktop.ui.statuses import standing

STOPPABLE = ("waiting", "interrupted")
ENDED = ("done", "pending", "unconfirmed", "failed", "stopped")


class RunPage(QWidget):
    def __init__(self, services: Services, run: str) -> None:
        super().__init__()
        self._services, self.run = services, run
        self.shown_run = ShownRun(self, services, run)
        self._state = ""
        self.timeline = Timeline(partial(services.store.picture, run))
        self.reply_box = ReplyBox(services, self.shown_run)
        self._asks = Asks(services, self.shown_run, self.reply_box.typing)
        self._problem = Banner("", "bad")
        self._alarm = Banner("", "warn", button(tr("Show me"), self._show_alarm))
        outcome = Outcome(services, self.shown_run, self._problem)
        self._side = Scroller(self._asks, LiveView(services, self.shown_run), outcome)
        self._side.setAccessibleName(tr("How the errand stands"))
        middle = row(self.timeline, self._side, gap=16)
        middle.setStretch(0, 4)
        middle.setStretch(1, 6)
        parts = (self._make_header(), self._problem, self._alarm, middle, self.reply_box)
        self.setLayout(column(*parts, gap=10, margin=20, grow=middle))
        self.shown_run.added.connect(self._add)
        self.shown_run.changed.connect(self._follow)
        self.shown_run.refused.connect(partial(self._problem.say, tone="bad"))
        QShortcut(QKeySequence("Ctrl+."), self, self._stop.click)
        QShortcut(QKeySequence(Qt.Modifier.ALT | Qt.Key.Key_Left), self, self._go_back)

    def _make_header(self) -> QWidget:
        self._title, self._facts, self._badge = Line(role="heading"), Line(role="small"), Badge()
        self._stop = button(
            tr("Stop"), lambda: self._services.send(Control(run=self.run, type="stop")), "danger", "stop"
        )
        self._delete = icon_button("trash", tr("Delete this errand"), self._ask_to_delete)
        self._fold = button("", lambda: self._show_steps(self.timeline.isHidden()), "quiet")
        back = icon_button("back", tr("Back to errands"), self._go_back)
        header = QWidget()
        above = row(back, self._title, self._badge, self._stop, self._delete, gap=10, grow=self._title)
        header.setLayout(column(above, row(self._facts, self._fold, grow=self._facts), gap=0))
        for later in (self._badge, self._stop, self._delete, self._fold):
            later.hide()
        return header

    def review(self) -> None:
        self._asks.review()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._asks.dismiss()

    def _add(self, event: Event) -> None:
        if entry := entry_for(event):
            self.timeline.add(entry)
            if isinstance(event, Update | Finished) and self._state:
                announce(self, f"{entry.title}. {entry.text}")

    def _follow(self) -> None:
        shown_run, state = self.shown_run, self.shown_run.state
        if shown_run.stored is None:
            return
        self._title.setText(title_of(shown_run.stored))
        self.setAccessibleName(self._title.text())
        cost = tr("Claude has cost {amount}").format(amount=dollars(shown_run.cost_usd))
        cost = cost if shown_run.uses_model or shown_run.cost_usd else tr("No AI is involved")
        if outsider := shown_run.stored.errand.outsider:
            asker = tr("Asked for by {name}").format(name=outsider)
            cost = tr("Your assistant drives it") if outsider == ASSISTANT else f"{asker} · {cost}"
        self._facts.setText(f"{moment(shown_run.stored.started)} · {cost}")
        if shown_run.alarm and self._alarm.isHidden():
            self._alarm.say(tr("A page hid instructions meant for an AI. Handrail kept them from Claude."))
        if state != self._state:
            if self._state:
                self._problem.say("")
            self._state = state
            self._show_state(state)

    def _show_state(self, state: str) -> None:
        self._badge.change(*standing(state)[:2])
        self._badge.show()
        self._stop.setVisible(self.shown_run.live or state in STOPPABLE)
        self._stop.setEnabled(not self._stop.isHidden())
        self._delete.setVisible(not self.shown_run.live and state != "running")
        self._fold.setVisible(state in ENDED)
        self._show_steps(state not in ENDED)
        self._side.verticalScrollBar().setValue(0)

    def _show_steps(self, shown: bool) -> None:
        self.timeline.setVisible(shown)
        self._fold.change(tr("Hide the steps") if shown else tr("Show the steps"), "errands")

    def _show_alarm(self) -> None:
        if alarm := self.shown_run.alarm:
            picture = self._services.store.picture(self.run, alarm.picture) if alarm.picture else None
            show_picture(
                self, tr("Hidden text, kept from the AI"), picture, Text(translated(alarm.text), selectable=True)
            )

    def _go_back(self) -> None:
        self._services.show_page("errands")

    def _ask_to_delete(self) -> None:
        words = tr(
            "Its steps, pictures and receipt are deleted for good. Files in your folder stay. This cancels nothing."
        )
        if self.shown_run.booking:
            words += " " + tr("A booking that it made or changed leaves your list.")
        confirm(self, tr("Delete this errand?"), words, tr("Delete"), self._delete_run)

    def _delete_run(self) -> None:
        work = partial(Bookings(self._services.store).delete_runs, self.run)
        in_background(self, work, lambda _: self._go_back(), lambda error: self._problem.say(explain(error), "bad"))
