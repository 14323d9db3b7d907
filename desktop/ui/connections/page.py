"""What Handrail is connected to. Each is off until the person turns it on."""

from PySide6.QtWidgets import QTabWidget

from desktop.ui.connections.calendars import CalendarsTab
from desktop.ui.connections.mail import MailTab
from desktop.ui.connections.phone import PhoneTab
from desktop.ui.connections.webhooks import WebhooksTab
from desktop.ui.kit import Page, tr
from desktop.ui.services import Services


class ConnectionsPage(Page):
    def __init__(self, services: Services) -> None:
        about = tr("For errands that go on while you are away. Each is off until you turn it on.")
        super().__init__(tr("Connections"), about, scroll=False)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Connections"))
        self.tabs.addTab(MailTab(services), tr("Mail"))
        self.tabs.addTab(CalendarsTab(services), tr("Calendar"))
        self.tabs.addTab(PhoneTab(services), tr("Phone"))
        self.tabs.addTab(WebhooksTab(services), tr("Webhooks"))
        self.add(self.tabs)
