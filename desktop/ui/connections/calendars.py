"""The calendars from which errands learn when the person is busy."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.ui.connections.tab import ConnectionTab
from desktop.ui.kit import EmptyState, Text, button, field, form, pick_files, row, tr
from desktop.ui.services import Services
from desktop.ui.vault.listing import Form
from desktop.vault.connections import Connection
from desktop.vault.vault import KeyringVault


class CalendarsTab(ConnectionTab[Connection]):
    def __init__(self, services: Services) -> None:
        about = tr("So that you can say “book a slot when I am free”. Claude learns only when you are busy.")
        self._vault = services.vault
        add = button(tr("Add a calendar"), lambda: self.edit(CalendarForm(self, self._vault)), "primary", "plus")
        super().__init__(about, self._vault.calendars.all, add)

    def widgets(self) -> list[QWidget]:
        about = tr("Titles, places and guests stay on this computer. Handrail changes nothing in a calendar.")
        return [*map(self._row, self.items)] or [EmptyState("calendar", tr("No calendar is connected."), about)]

    def _row(self, calendar: Connection) -> QWidget:
        def test() -> str:
            from desktop.away.calendars import try_calendar

            return try_calendar(vault, calendar)

        name, vault, effect = calendar.name, self._vault, tr("Errands will no longer know when it has you busy.")
        remove = self.remove_button(name, effect, partial(vault.calendars.remove, name))
        return self.card("calendar", name, "", None, self.test_button(name, test), remove)


class CalendarForm(Form):
    def __init__(self, parent: QWidget, vault: KeyringVault) -> None:
        self._vault, self._name = vault, field(tr("Name"), hint=tr("Work"))
        self._place = field(tr("Address or file"), hint="https://…/basic.ics")
        place = row(self._place, button(tr("Choose…"), self._pick), grow=self._place)
        ways = (
            tr("Google Calendar: open the calendar's settings, and copy “Secret address in iCal format”."),
            tr("Outlook: in Settings, open Calendar, then Shared calendars. Publish it, and copy the ICS link."),
            tr("iCloud: share the calendar as a public one, and copy its link."),
        )
        rows = form((tr("Address or file"), place), (tr("Name"), self._name))
        super().__init__(parent, tr("Add a calendar"), rows, *(Text(way, "small") for way in ways))

    def _pick(self) -> None:
        pick_files(self, tr("Add a calendar"), lambda files: self._place.setText(str(files[0])), "*.ics")

    def work(self) -> Callable[[], object]:
        from desktop.away.calendars import add_calendar

        return partial(add_calendar, self._vault, self._place.text(), self._name.text())
