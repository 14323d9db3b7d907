"""Where each feature joins the window. Every function imports its own screen, so that none slows the start."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from desktop.language.formats import tr
from desktop.ui.services import Services

if TYPE_CHECKING:
    from browser.protocol.errand import Errand
    from browser.protocol.events import Finished


class Place(NamedTuple):
    """An entry of the sidebar. Its page is built when it is first opened."""

    name: str
    title: str
    icon: str
    build: Callable[[Services], QWidget]


def places() -> list[Place]:
    """The pages between Errands and Settings: Routines, Schedules, Logins and details."""
    return [
        Place("routines", tr("Routines"), "routine", _routines_page),
        Place("schedules", tr("Schedules"), "clock", _schedules_page),
        Place("vault", tr("Logins and details"), "key", _vault_page),
    ]


def _routines_page(services: Services) -> QWidget:
    from desktop.ui.routines.page import RoutinesPage

    return RoutinesPage(services)


def _schedules_page(services: Services) -> QWidget:
    from desktop.ui.schedules.page import SchedulesPage

    return SchedulesPage(services)


def _vault_page(services: Services) -> QWidget:
    from desktop.ui.vault.page import VaultPage

    return VaultPage(services.vault)


def settings_sections(services: Services) -> list[QWidget]:
    """Cards for Settings, each a `Section`."""
    from desktop.ui.grants.permissions import Permissions
    from desktop.ui.grants.spending import Spending
    from desktop.ui.schedules.background import Background

    return [Spending(services), Permissions(services), Background()]


def errand_actions(services: Services, draft: Callable[[], Errand | None]) -> list[QWidget]:
    """Other ways to start what is in the errand box. `draft` gives it, or None after saying what is missing."""
    from desktop.ui.schedules.offers import other_ways_to_start

    return other_ways_to_start(services, draft)


def run_actions(services: Services, errand: Errand, finished: Finished) -> list[QWidget]:
    """Buttons under a finished run, such as "Save as a routine"."""
    from desktop.ui.routines.offers import routine_buttons
    from desktop.ui.schedules.offers import repeat_buttons

    return [*routine_buttons(services, errand, finished), *repeat_buttons(services, errand, finished)]


def forget() -> None:
    """For "Delete all my data": removes what a feature keeps outside the data folder. Runs off the Qt thread."""
    from desktop.system.at_login import login_item

    login_item().turn(False)
