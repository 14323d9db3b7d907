"""What Handrail is connected to. Each is off until the person turns it on."""

from PySide6.QtWidgets import QTabWidget

from desktop.ui.connections.assistant import AssistantTab
from desktop.ui.connections.calendars import CalendarsTab
from desktop.ui.connections.mail import MailTab
from desktop.ui.connections.partners import PartnersTab
from desktop.ui.connections.phone import PhoneTab
from desktop.ui.connections.plugs import PlugsTab
from desktop.ui.connections.webhooks import WebhooksTab
from desktop.ui.kit import Page, tr
from desktop.ui.services import Services


class ConnectionsPage(Page):
    def __init__(self, services: Services) -> None:
        about = tr("What Handrail works together with. Each is off until you turn it on.")
        super().__init__(tr("Connections"), about, scroll=False)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Connections"))
        self.tabs.addTab(AssistantTab(), tr("Assistant"))
        self.tabs.addTab(MailTab(services), tr("Mail"))
        self.tabs.addTab(CalendarsTab(services), tr("Calendar"))
        self.tabs.addTab(PhoneTab(services), tr("Phone"))
        self.tabs.addTab(WebhooksTab(services), tr("Webhooks"))
        self.tabs.addTab(PlugsTab(services), tr("Plugs"))
        self.tabs.addTab(PartnersTab(services), tr("Partners"))
        self.add(self.tabs)
