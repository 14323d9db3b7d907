"""Every schedule: when it starts, what it may do alone, and how it has gone."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from browser.protocol.errand import Errand
from desktop.grants import grant_words
from desktop.language.formats import FORMATS
from desktop.runs.commands import Start
from desktop.service import schedule_editing, schedule_words
from desktop.service.keeper import SERVICE_FAILING
from desktop.store.grants import Grants
from desktop.store.schedules import Schedule, Schedules
from desktop.system.at_login import login_item
from desktop.system.clock import local_now
from desktop.ui.kit import (
    Badge,
    Banner,
    Card,
    EmptyState,
    Icon,
    Page,
    Text,
    button,
    clear,
    confirm,
    explain,
    in_background,
    row,
    tr,
    translated,
)
from desktop.ui.kit.flow import flow
from desktop.ui.kit.refreshing import Refreshing
from desktop.ui.kit.theme import Tone
from desktop.ui.schedules.dialog import ScheduleDialog
from desktop.ui.schedules.history import HistoryDialog
from desktop.ui.services import Services
from policies.grants import Grant


class Listed(NamedTuple):
    schedule: Schedule
    status: schedule_words.ScheduleStatus
    grant: Grant | None
    usage: str


class Listing(NamedTuple):
    schedules: list[Listed]
    all_paused: bool
    at_login: bool
    blank: Errand
    service_is_failing: bool


def read(services: Services) -> Listing:
    store = services.store
    now, settings = local_now(), store.settings()
    held = {standing.grant.holder: standing for standing in Grants(store).all()}
    listed = []
    for schedule in Schedules(store).all():
        status = schedule_words.status(schedule, now, settings.schedules_paused, FORMATS)
        grant, uses = held.get(schedule.id, (None, []))
        listed.append(Listed(schedule, status, grant, grant_words.usage(grant, uses, now, FORMATS) if grant else ""))
    listed.sort(key=lambda each: each.status.state == "finished")
    blank = Errand(task="", limits=settings.limits)
    return Listing(listed, settings.schedules_paused, login_item().is_on(), blank, services.service_is_failing)


class SchedulesPage(Page):
    def __init__(self, services: Services) -> None:
        self.new = button(tr("New schedule"), lambda: self._edit(None), "primary", "plus")
        super().__init__(
            tr("Schedules"), tr("Errands that start by themselves, also with this window closed."), self.new
        )
        self._services, self._store, self._blank = services, services.store, Errand(task="")
        self.refresh = Refreshing(self, partial(read, services), self._draw, lambda why: self.banner.say(why, "bad"))

    def _draw(self, listing: Listing) -> None:
        self._blank = listing.blank
        clear(self.body)
        if listing.service_is_failing:
            self.add(Banner(translated(SERVICE_FAILING), "bad"))
        if listing.all_paused:
            turn_on = button(tr("Turn them back on"), self._unpause_all)
            self.add(Banner(tr("All schedules are paused."), "warn", turn_on))
        if not listing.at_login and any(each.status.state != "finished" for each in listing.schedules):
            turn_on = button(tr("Start when I log in"), lambda: self.refresh.after(partial(login_item().turn, True)))
            self.add(
                Banner(tr("After the computer restarts, schedules wait until you open Handrail."), "accent", turn_on)
            )
        self.add(*map(self._card, listing.schedules))
        if not listing.schedules:
            about = tr("Book the same class every week, be there when tickets go on sale, or catch a slot that opens.")
            self.add(EmptyState("clock", tr("Nothing is scheduled"), about))

    def _card(self, listed: Listed) -> QWidget:
        schedule, status, grant, usage = listed
        title = Text(schedule.errand.task[:300], "heading")
        when = schedule_words.when(schedule.trigger, FORMATS)
        alone = f"{grant_words.allows(grant, FORMATS)} {usage}" if grant else tr("Asks you before the last step.")
        card = Card(
            row(title, Badge(*_badge(status)), grow=title),
            _line("clock", tr("{when}, to the minute").format(when=when) if schedule.exact else when),
            _line("shield", alone),
            Text(status.words, "error" if status.state == "trouble" else "muted"),
            flow(*self._buttons(listed)),
        )
        card.setAccessibleName(schedule.errand.task[:300])
        return card

    def _buttons(self, listed: Listed) -> list[QWidget]:
        schedule, store, after = listed.schedule, self._store, self.refresh.after
        switch = []
        if schedule.paused:
            resume = lambda: schedule_editing.resume(store, schedule.id, local_now())  # noqa: E731
            switch = [button(tr("Turn back on"), lambda: after(resume), icon="play")]
        elif listed.status.state != "finished":
            switch = [
                button(tr("Pause"), lambda: after(partial(schedule_editing.pause, store, schedule.id)), icon="pause")
            ]
        now = (
            []
            if schedule.trigger.type in ("file", "mail")
            else [button(tr("Run now"), partial(self._run_now, listed), icon="play")]
        )
        return [
            *now,
            *switch,
            button(tr("Change"), lambda: self._edit(listed), icon="edit"),
            button(tr("History"), lambda: HistoryDialog(self._services, self, schedule).open(), "quiet"),
            button(tr("Delete"), lambda: self._delete(schedule), "quiet", "trash"),
        ]

    def _run_now(self, listed: Listed) -> None:
        def begin(command: Start) -> None:
            self._services.send(command)
            self._services.show_run(command.run)

        def start() -> None:
            work = partial(schedule_editing.run_now, self._store, listed.schedule.id, local_now())
            in_background(self, work, begin, lambda error: self.banner.say(explain(error), "bad"))

        if listed.grant:
            about = tr("Your yes in advance counts for this run too, so it may finish without asking.")
            confirm(self, tr("Run it now?"), about, tr("Run now"), start, danger=False)
        else:
            start()

    def _edit(self, listed: Listed | None) -> None:
        old, grant = (listed.schedule, listed.grant) if listed else (None, None)
        dialog = ScheduleDialog(self._services, self, old.errand if old else self._blank, old, grant)
        dialog.accepted.connect(self.refresh.now)
        dialog.open()

    def _delete(self, schedule: Schedule) -> None:
        about = tr("It will not start again, and its yes in advance is taken back. Nothing it booked is cancelled.")
        remove = partial(schedule_editing.remove, self._store, schedule.id)
        confirm(self, tr("Delete this schedule?"), about, tr("Delete"), lambda: self.refresh.after(remove))

    def _unpause_all(self) -> None:
        store = self._store
        self.refresh.after(lambda: schedule_editing.pause_all(store, False, local_now()))


def _line(icon: str, words: str) -> QWidget:
    text, line = Text(words), QWidget()
    line.setLayout(row(Icon(icon, "muted", 18), text, grow=text))
    return line


def _badge(status: schedule_words.ScheduleStatus) -> tuple[str, Tone]:
    badges: dict[str, tuple[str, Tone]] = {
        "on": (tr("On"), "good"),
        "held": (tr("Waiting"), "warn"),
        "paused": (tr("Paused"), "muted"),
        "trouble": (tr("Needs you"), "bad"),
        "finished": (tr("Finished"), "muted"),
    }
    return badges[status.state]
