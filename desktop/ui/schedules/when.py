"""Asks when an errand should start, with no syntax to learn."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from desktop.language.formats import FORMATS
from desktop.language.refusals import plain_refusals
from desktop.store.schedules import Schedule
from desktop.ui.kit import STRETCH, Text, button, choice, column, field, form, inputs, row, tr
from desktop.ui.kit.dialogs import pick_folder
from desktop.ui.kit.flow import flow
from desktop.vault.connections import Mailbox
from policies.fence import web_address
from policies.schedule.triggers import (
    POLITE_MINUTES,
    FileLands,
    Hourly,
    MailArrives,
    Monthly,
    Once,
    PageWatch,
    Trigger,
    Webhook,
    Weekly,
)

TIMED = ("once", "weekly", "monthly", "hourly")
ON_THE_CLOCK = ("once", "weekly", "monthly")


class WhenForm(QWidget):
    changed = Signal()

    def __init__(self, now: datetime, page: str | None, old: Schedule | None) -> None:
        super().__init__()
        self._now, self._old = now, old.trigger if old else None
        ways = {
            "weekly": tr("Every day or week"),
            "once": tr("Once, at a set time"),
            "monthly": tr("Every month"),
            "hourly": tr("Every few hours"),
            "page": tr("When a page changes"),
            "file": tr("When a file lands in a folder"),
            "mail": tr("When a mail arrives"),
            "webhook": tr("When another program calls"),
        }
        self.way = choice(tr("When"), ways, self._old and self._old.type)
        self._rows: list[tuple[tuple[str, ...], str, QWidget]] = []
        self._add_clock(old)
        self._add_page(self._old if isinstance(self._old, PageWatch) else None, page)
        self._add_folder(self._old if isinstance(self._old, FileLands) else FileLands(folder=""))
        self._add_mail(self._old if isinstance(self._old, MailArrives) else None)
        self._add(("webhook",), "", Text(tr("Its address and its token will be under Connections."), "small"))
        self._form = form((tr("When"), self.way), *((label, widget) for _, label, widget in self._rows))
        self.setLayout(self._form)
        self._show_rows()
        inputs.on_any_change(self, self._show_rows)

    @property
    def is_exact(self) -> bool:
        return self.exact.isChecked() and self.way.currentData() in TIMED

    def trigger(self) -> Trigger:
        """Raises ValueError, in words for the person."""
        at, zone = inputs.time_of(self.time), self._zone if self.keep_zone.isChecked() else None
        with plain_refusals():
            match self.way.currentData():
                case "once":
                    return Once(at=datetime.combine(inputs.day_of(self.day), at), zone=zone)
                case "weekly":
                    return Weekly(days=tuple(n for n, box in enumerate(self.days) if box.isChecked()), at=at, zone=zone)
                case "monthly":
                    return Monthly(day=self.month_day.currentData(), at=at, zone=zone)
                case "hourly":
                    since = self._old.since if isinstance(self._old, Hourly) else self._now
                    return Hourly(hours=self.hours.value(), since=since)
                case "mail":
                    folder = self.mail_folder.text().strip() or "INBOX"
                    return MailArrives(mailbox=self.mailbox.currentText(), sender=self.mail_from.text(), folder=folder)
                case "webhook":
                    return Webhook()
                case "file":
                    endings = tuple(self.endings.text().replace(",", " ").split())
                    return FileLands(folder=self.folder.text().strip(), endings=endings)
            return self._watch()

    def _watch(self) -> PageWatch:
        sign = self.sign.currentData()
        return PageWatch(
            url=web_address(self.page.text()),
            phrase=None if sign == "any" else self.phrase.text().strip(),
            gone=sign == "gone",
            minutes=self.minutes.value(),
            again=self.again.isChecked(),
        )

    def _add(self, ways: tuple[str, ...], label: str, control: QWidget | QLayout) -> None:
        self._rows.append((ways, label, control if isinstance(control, QWidget) else inputs.boxed(control)))

    def _add_clock(self, old: Schedule | None) -> None:
        was, tomorrow = self._old, self._now.date() + timedelta(days=1)
        at = was.at.time() if isinstance(was, Once) else was.at if isinstance(was, Weekly | Monthly) else time(9)
        self.day = inputs.day_field(tr("Day"), was.at.date() if isinstance(was, Once) else tomorrow)
        self.days = [self._weekday(n, n in was.days if isinstance(was, Weekly) else False) for n in range(7)]
        numbers: dict[object, str] = {n: str(n) for n in range(1, 31)} | {31: tr("The last day")}
        self.month_day = choice(tr("Day of the month"), numbers, was.day if isinstance(was, Monthly) else 1)
        self.hours = inputs.count_field(tr("Hours between"), was.hours if isinstance(was, Hourly) else 6, 1, 168)
        self.time = inputs.time_field(tr("Time"), at)
        self._add(("once",), tr("Day"), row(self.day, STRETCH))
        self._add(("weekly",), tr("Days"), flow(*self.days))
        self._add(("monthly",), tr("Day"), row(self.month_day, STRETCH))
        self._add(("hourly",), tr("Every"), row(self.hours, Text(tr("hours"), wrap=False), STRETCH))
        self._add(ON_THE_CLOCK, tr("Time"), row(self.time, STRETCH))
        self._add_clock_options(old)

    def _add_clock_options(self, old: Schedule | None) -> None:
        kept = self._old.zone if isinstance(self._old, Once | Weekly | Monthly) else None
        self._zone = kept or (self._now.tzinfo.key if isinstance(self._now.tzinfo, ZoneInfo) else None)
        self.exact = _box(tr("To the minute: open the site and sign in beforehand"), bool(old and old.exact))
        self.catch_up = _box(tr("If the time was missed, do it as soon as possible"), old is None or old.catch_up)
        place = FORMATS.city(self._zone) if self._zone else ""
        self.keep_zone = _box(tr("Keep to {place} time when I travel").format(place=place), kept is not None)
        self._add(TIMED, "", column(self.exact, self.catch_up, self.keep_zone, gap=0))

    def _add_page(self, was: PageWatch | None, page: str | None) -> None:
        self.page = field(tr("Page"), was.url if was else page or "", "https://")
        signs = {"appears": tr("These words appear"), "gone": tr("These words go away"), "any": tr("Any change")}
        sign = was and ("any" if was.phrase is None else "gone" if was.gone else "appears")
        self.sign = choice(tr("Watch for"), signs, sign)
        self.phrase = field(tr("Words to watch for"), (was and was.phrase) or "")
        self.minutes = inputs.count_field(tr("Minutes between looks"), was.minutes if was else 15, POLITE_MINUTES, 1440)
        self.again = _box(tr("Keep watching after the errand has worked"), bool(was and was.again))
        self._add(("page",), tr("Page"), self.page)
        self._add(("page",), tr("Watch for"), row(self.sign, self.phrase, grow=self.phrase))
        free = Text(tr("minutes. Looking costs nothing."), wrap=False)
        self._add(("page",), tr("Look every"), row(self.minutes, free, STRETCH))
        self._add(("page",), "", self.again)

    def _add_folder(self, was: FileLands) -> None:
        self.folder = field(tr("Folder"), was.folder)
        self.endings = field(tr("Kinds of file"), ", ".join(was.endings), tr("Any. Or name some, such as pdf, jpg"))
        self._add(("file",), tr("Folder"), row(self.folder, button(tr("Choose…"), self._pick), grow=self.folder))
        self._add(("file",), tr("Kinds of file"), self.endings)
        self._add(("file",), "", Text(tr("Each new file gets an errand of its own, with the file attached."), "small"))

    def _add_mail(self, was: MailArrives | None) -> None:
        self.mailbox = choice(tr("Mailbox"), {was.mailbox: was.mailbox} if was else {})
        self.mail_from = field(tr("From"), was.sender if was else "", "desk@example.org")
        folder = was.folder if was and was.folder != "INBOX" else ""
        self.mail_folder = field(tr("Mail folder"), folder, tr("The inbox"))
        for control in (self.mailbox, self.mail_from, self.mail_folder):
            self._add(("mail",), control.accessibleName(), control)
        about = tr("Each new mail gets an errand, and Claude reads it. At most 20 start in a day, for at most $5.")
        self._add(("mail",), "", Text(about, "small"))

    def offer_mailboxes(self, mailboxes: Sequence[Mailbox]) -> None:
        self.mailbox.addItems([each.name for each in mailboxes if self.mailbox.findText(each.name) < 0])

    def _weekday(self, day: int, on: bool) -> QCheckBox:
        box = _box(QLocale().dayName(day + 1, QLocale.FormatType.ShortFormat), on)
        box.setAccessibleName(QLocale().dayName(day + 1))
        return box

    def _pick(self) -> None:
        pick_folder(self, tr("Choose the folder to watch"), self.folder.text(), self.folder.setText)

    def _show_rows(self) -> None:
        way, sign = self.way.currentData(), self.sign.currentData()
        for ways, _, widget in self._rows:
            self._form.setRowVisible(widget, way in ways)
        self.keep_zone.setVisible(way in ON_THE_CLOCK and self._zone is not None)
        self.phrase.setEnabled(sign != "any")
        self.phrase.setPlaceholderText({"appears": tr("Book now"), "gone": tr("Sold out")}.get(sign, ""))
        self.changed.emit()


def _box(words: str, on: bool) -> QCheckBox:
    box = QCheckBox(words)
    box.setChecked(on)
    return box
