"""The Settings page. Each change is saved as it is made."""

from desktop.ui.grants.permissions import Permissions
from desktop.ui.grants.spending import Spending
from desktop.ui.kit import Page, tr
from desktop.ui.schedules.background import Background
from desktop.ui.services import Services
from desktop.ui.settings.files import FilesSection
from desktop.ui.settings.key_and_browser import BrowserSection, KeySection
from desktop.ui.settings.preferences import Preferences
from desktop.ui.settings.records import DataSection


class SettingsPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(tr("Settings"), tr("Changes are saved as you make them."))
        preferences = Preferences(services, self.banner)
        self.add(KeySection(services), preferences.appearance(), preferences.reminders())
        self.add(FilesSection(services, self.banner))
        self.add(BrowserSection(), preferences.errands())
        self.add(Spending(services), Permissions(services), Background())
        self.add(DataSection(services, preferences.retention()))
