"""The browser as it is now, with the buttons that steer the run."""

from typing import Literal

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.language.formats import translated
from desktop.runs.commands import Control, View
from desktop.ui.errands.shown_run import ShownRun
from desktop.ui.kit import Banner, Line, Text, button, column, row, tr
from desktop.ui.kit.pictures import Picture
from desktop.ui.services import Services
from policies.fence import host_of


class LiveView(QWidget):
    """Frames cost the browser work, so they are asked for only while this can be seen."""

    def __init__(self, services: Services, shown_run: ShownRun) -> None:
        super().__init__()
        self._services, self._shown_run = services, shown_run
        self._picture: str | None = None
        self._casting = False
        self.picture = Picture(tr("The page that Handrail is on")).enlargeable()
        self._site, self._note = Line(role="muted"), Banner("", "accent")
        self._bar, self._count = QProgressBar(), Text(role="small")
        self._bar.setAccessibleName(tr("Progress"))
        self._pause = button(tr("Pause"), self._toggle_pause, icon="pause")
        self._take = button(tr("Take over"), self._toggle_control, icon="pointer")
        buttons = row(self._site, self._pause, self._take, grow=self._site)
        self.setLayout(column(buttons, self._note, self.picture, self._bar, self._count))
        self.hide()
        services.frame.connect(self._show_frame)
        shown_run.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._services.send(View(run=self._shown_run.run, on=True))

    def hideEvent(self, event: QHideEvent) -> None:
        self._casting = False
        self._services.send(View(run=self._shown_run.run, on=False))

    def _show_frame(self, run: str, frame: bytes) -> None:
        if run == self._shown_run.run:
            self._casting = True
            self.picture.load(bytes(frame))

    def _follow(self) -> None:
        shown_run, state = self._shown_run, self._shown_run.state
        self.setVisible(shown_run.live or state == "running")
        queued = tr("This errand starts as soon as another one ends.")
        self.picture.empty = queued if state == "queued" else tr("Opening the browser…")
        self.picture.update()
        if shown_run.picture and shown_run.picture != self._picture and not self._casting:
            self._picture = shown_run.picture
            self.picture.load(self._services.store.picture(shown_run.run, shown_run.picture))
        self._site.setText(host_of(shown_run.step.url) if shown_run.step else "")
        self._show_progress()
        self._show_buttons(state)

    def _show_progress(self) -> None:
        progress = self._shown_run.progress
        self._bar.setVisible(progress is not None)
        self._count.setVisible(progress is not None)
        if progress:
            self._bar.setMaximum(progress.total)
            self._bar.setValue(progress.done)
            count = tr("{done} of {total}").format(done=progress.done, total=progress.total)
            self._count.setText(translated(progress.text) or count)

    def _show_buttons(self, state: str) -> None:
        paused, taken = state == "paused", state == "taken_over"
        self._pause.change(*((tr("Go on"), "play") if paused else (tr("Pause"), "pause")))
        self._take.change(*((tr("Hand back"), "check") if taken else (tr("Take over"), "pointer")))
        self._pause.setEnabled(self._shown_run.live and state not in ("queued", "taken_over"))
        self._take.setEnabled(self._shown_run.live and state != "queued")
        note = tr("Use the browser’s own window. Claude sees nothing until you press Hand back.") if taken else ""
        if note != self._note.words.text():
            self._note.say(note)

    def _toggle_pause(self) -> None:
        self._send("continue" if self._shown_run.state == "paused" else "pause")

    def _toggle_control(self) -> None:
        self._send("hand_back" if self._shown_run.state == "taken_over" else "take_over")

    def _send(self, order: Literal["pause", "continue", "take_over", "hand_back"]) -> None:
        self._services.send(Control(run=self._shown_run.run, type=order))
