"""The pages in the sidebar. Each is imported when it is first opened, so that none slows the start."""

from PySide6.QtWidgets import QWidget

from desktop.language.formats import tr
from desktop.ui.errands.home import Home
from desktop.ui.services import Services
from desktop.ui.sidebar import Place


def places() -> list[Place]:
    return [
        Place("errands", tr("Errands"), "errands", Home),
        Place("routines", tr("Routines"), "routine", _routines_page),
        Place("schedules", tr("Schedules"), "clock", _schedules_page),
        Place("vault", tr("Logins and details"), "key", _vault_page),
        Place("connections", tr("Connections"), "plug", _connections_page),
        Place("settings", tr("Settings"), "settings", _settings_page),
        Place("help", tr("Help"), "question", _help_page),
    ]


def _routines_page(services: Services) -> QWidget:
    from desktop.ui.routines.page import RoutinesPage

    return RoutinesPage(services)


def _schedules_page(services: Services) -> QWidget:
    from desktop.ui.schedules.page import SchedulesPage

    return SchedulesPage(services)


def _vault_page(services: Services) -> QWidget:
    from desktop.ui.vault.page import VaultPage

    return VaultPage(services)


def _connections_page(services: Services) -> QWidget:
    from desktop.ui.connections.page import ConnectionsPage

    return ConnectionsPage(services)


def _settings_page(services: Services) -> QWidget:
    from desktop.ui.settings.page import SettingsPage

    return SettingsPage(services)


def _help_page(_: Services) -> QWidget:
    from desktop.ui.help_page import HelpPage

    return HelpPage()
