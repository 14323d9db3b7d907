"""The page itself: a tab for each kind of thing that Handrail remembers."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget

from desktop.ui.kit import Page, explain, in_background, tr
from desktop.ui.services import Services
from desktop.ui.vault.cards import CardsTab
from desktop.ui.vault.details import DetailsTab
from desktop.ui.vault.logins import LoginsTab
from desktop.ui.vault.sign_ins import SignInsTab


class VaultPage(Page):
    def __init__(self, services: Services) -> None:
        about = tr("Save these once, and you need not type them again. Paying still needs your yes.")
        super().__init__(tr("Logins and details"), about, scroll=False)
        self._vault = vault = services.vault
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Logins and details"))
        self.tabs.addTab(LoginsTab(vault), tr("Logins"))
        self.tabs.addTab(DetailsTab(vault), tr("My details"))
        self.tabs.addTab(CardsTab(vault), tr("Cards"))
        self.tabs.addTab(SignInsTab(services), tr("Signed-in sites"))
        self.add(self.tabs)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        in_background(self, self._vault.find_keyring, lambda _: self.banner.say(""), self._no_keyring)

    def _no_keyring(self, error: Exception) -> None:
        self.banner.say(explain(error), "warn")
