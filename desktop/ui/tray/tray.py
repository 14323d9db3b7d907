"""The icon near the clock, its menu and its notifications."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon, QWidget

from browser.protocol.events import Event
from desktop.bookings.booking import Booking
from desktop.bookings.bookings import Bookings
from desktop.bookings.reminders import Reminder
from desktop.runs.commands import Control
from desktop.service.keeper import SERVICE_FAILING, is_orphaned
from desktop.service.schedule_editing import is_finished, pause_all
from desktop.store.schedules import Schedule, Schedules
from desktop.store.store import Store
from desktop.system.at_login import login_item
from desktop.system.clock import local_now
from desktop.ui.kit import confirm, explain, in_background, tr, translated
from desktop.ui.services import Services
from desktop.ui.statuses import standing
from desktop.ui.tray.badge import tray_icon
from desktop.ui.tray.notifications import Notification, about_booking, about_run, about_schedule, one_line
from desktop.ui.tray.notifier import Notifier
from desktop.ui.tray.open_runs import NEEDY, OpenRuns, parked_runs

CHECK_MS = 10_000
MOST_LISTED = 8


class Tray(QObject):
    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services, self._window = services, window
        self.open_runs, self.menu = OpenRuns(), QMenu()
        self._all_paused = self._at_login = self._reminding = False
        self._drawn: object = None
        self._changes = 0
        self._told: dict[str, Notification | None] | None = None
        self.icon = QSystemTrayIcon(self)
        self.icon.setContextMenu(self.menu)
        self.icon.activated.connect(self._activated)
        self.notifier = Notifier(self.icon)
        self.notifier.clicked.connect(self._open, Qt.ConnectionType.QueuedConnection)
        services.service_failing.connect(self._hear_of_service, Qt.ConnectionType.QueuedConnection)
        services.happened.connect(self._hear)
        services.keep_running = QSystemTrayIcon.isSystemTrayAvailable
        window.installEventFilter(self)
        self._draw()
        self.icon.show()
        timer = QTimer(self, interval=CHECK_MS)
        timer.timeout.connect(self.check)
        timer.start()
        self._read()
        if is_orphaned(services.store.home):
            words = tr("It is open again. Errands and schedules went on meanwhile.")
            self.notifier.tell(Notification(tr("Handrail closed unexpectedly"), words))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With no tray, closing the window quits, which must not stop the schedules unnoticed."""
        if event.type() != QEvent.Type.Close or self._services.keep_running() or self._services.has_own_runs():
            return False
        event.ignore()
        in_background(self, partial(_has_schedules, self._services.store), self._quit, lambda _: self._quit(False))
        return True

    def _quit(self, ask: bool) -> None:
        leave = self._services.quit_wanted.emit
        if ask:
            words = tr("Your schedules start only while Handrail is open. To keep them going, minimise it instead.")
            confirm(self._window, tr("Quit Handrail?"), words, tr("Quit"), leave)
        else:
            leave()

    def check(self) -> None:
        """A tray can vanish while Handrail runs, and the terminal can change what the menu shows."""
        if not QSystemTrayIcon.isSystemTrayAvailable() and not self._window.isVisible():
            self._window.showMinimized()
        self._read()
        self._remind()

    def _remind(self) -> None:
        def tell(due: list[tuple[Booking, Reminder]]) -> None:
            self._reminding = False
            for booking, reminder in due:
                self.notifier.tell(about_booking(booking, reminder, now.date()))

        if self._services.settings.reminders and not self._reminding:
            self._reminding, now = True, local_now()
            in_background(self, partial(Bookings(self._services.store).take_reminders, now), tell, lambda _: tell([]))

    def _read(self) -> None:
        changes = self._changes

        def arrived(found: tuple[bool, bool, dict[str, str], list[Schedule]]) -> None:
            # What was read before a change in the meantime would undo it.
            if changes == self._changes:
                self._all_paused, self._at_login, parked, schedules = found
                self._hear_of_schedules(schedules)
                self.open_runs.set_parked(parked)
                self._draw()
            else:
                self._read()

        in_background(self, partial(_standing, self._services.store), arrived)

    def _hear(self, event: Event) -> None:
        entry = self.open_runs.entries.get(event.run)
        self.open_runs.hear(event)
        if self.open_runs.entries.get(event.run) != entry:
            self._changes += 1
            self._draw()
        in_view = self._window.isVisible() and not self._window.isMinimized() and QApplication.activeWindow()
        if not in_view and (notification := about_run(event, entry.task if entry else "")):
            self.notifier.tell(notification)

    def _hear_of_schedules(self, schedules: list[Schedule]) -> None:
        """Trouble that was there when Handrail opened is not announced again."""
        before, self._told = self._told, {schedule.id: about_schedule(schedule) for schedule in schedules}
        for schedule, notification in self._told.items():
            if notification and before is not None and notification != before.get(schedule):
                self.notifier.tell(notification)

    def _hear_of_service(self, failing: bool) -> None:
        if failing:
            self.notifier.tell(Notification(tr("Your schedules have stopped"), translated(SERVICE_FAILING)))

    def _open(self, notification: Notification) -> None:
        if notification.run:
            self._services.show_run(notification.run)
        elif notification.booking:
            self._services.show_booking(notification.booking)
        else:
            self._services.show_page("schedules")

    def _activated(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        # On macOS the same click opens the menu.
        if reason != QSystemTrayIcon.ActivationReason.Trigger or sys.platform == "darwin":
            return
        if needy := self.open_runs.runs(*NEEDY):
            self._services.show_run(needy[0])
        else:
            self._services.window_wanted.emit()

    def _draw(self) -> None:
        shown = (dict(self.open_runs.entries), self._all_paused, self._at_login)
        if shown == self._drawn:
            return
        self._drawn, mood = shown, self.open_runs.mood(self._all_paused)
        words = {
            "idle": tr("Handrail is ready"),
            "working": tr("Handrail is working"),
            "needs_you": tr("Handrail needs you"),
            "paused": tr("Handrail is paused"),
        }[mood]
        self.icon.setIcon(tray_icon(mood))
        self.icon.setToolTip(words)
        self._fill_menu(words)

    def _fill_menu(self, status: str) -> None:
        services, menu = self._services, self.menu
        menu.clear()
        menu.addAction(status).setEnabled(False)
        for run in self.open_runs.runs("asking", "working", "taken_over", "paused", "queued", "waiting")[:MOST_LISTED]:
            task, state = self.open_runs.entries[run]
            self._offer(f"{standing(state).words}: {one_line(task, 48)}", partial(services.show_run, run))
        menu.addSeparator()
        self._offer(tr("Open Handrail"), services.window_wanted.emit)
        self._offer(tr("Schedules"), partial(self._open, Notification("", "")))
        self._offer(tr("Pause all"), partial(self._pause_all, not self._all_paused), self._all_paused)
        self._offer(tr("Start when I log in"), partial(self._start_at_login, not self._at_login), self._at_login)
        menu.addSeparator()
        self._offer(tr("Quit"), services.quit_wanted.emit)

    def _offer(self, words: str, chosen: Callable[[], object], ticked: bool | None = None) -> None:
        action = self.menu.addAction(words.replace("&", "&&"))
        action.setCheckable(ticked is not None)
        action.setChecked(bool(ticked))
        # Later, since what is chosen may rebuild the menu under its own action.
        action.triggered.connect(lambda: QTimer.singleShot(0, self, chosen))

    def _pause_all(self, paused: bool) -> None:
        for run in self.open_runs.runs(*(("working", "queued", "asking") if paused else ("paused",))):
            self._services.send(Control(run=run, type="pause" if paused else "continue"))
        self._change(partial(pause_all, self._services.store, paused, local_now()))

    def _start_at_login(self, on: bool) -> None:
        self._change(partial(login_item().turn, on))

    def _change(self, change: Callable[[], None]) -> None:
        def failed(error: Exception) -> None:
            self.notifier.tell(Notification(tr("That could not be changed"), explain(error)))
            self._read()

        self._changes += 1
        self._drawn = None
        in_background(self, change, lambda _: self._read(), failed)


def _standing(store: Store) -> tuple[bool, bool, dict[str, str], list[Schedule]]:
    return store.settings().schedules_paused, login_item().is_on(), parked_runs(store), Schedules(store).all()


def _has_schedules(store: Store) -> bool:
    return any(not each.paused and not is_finished(each, local_now()) for each in Schedules(store).all())
